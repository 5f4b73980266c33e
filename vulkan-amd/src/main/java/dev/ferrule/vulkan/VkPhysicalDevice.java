package dev.ferrule.vulkan;

/** A {@code VkPhysicalDevice}. It lives as long as its instance. */
public class VkPhysicalDevice extends Dispatchable {
    private final VkInstance instance;
    private final VKCapabilitiesInstance capabilities;

    /**
     * Wraps a handle.
     *
     * @param handle what {@code vkEnumeratePhysicalDevices} wrote
     * @param instance the instance that it came from
     */
    public VkPhysicalDevice(long handle, VkInstance instance) {
        super(handle, instance.root, instance.root.child("VkPhysicalDevice", handle));
        this.instance = instance;
        this.capabilities = instance.getCapabilities();
    }

    /** {@return the instance that it came from} */
    public VkInstance getInstance() {
        return instance;
    }

    /** {@return the instance's version, extensions and functions} */
    public VKCapabilitiesInstance getCapabilities() {
        return capabilities;
    }
}
