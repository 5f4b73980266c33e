package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.nvkGetPhysicalDeviceProperties;

import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.raw.Raw;

/** A {@code VkDevice}, with the addresses of its functions. Any use throws after {@code vkDestroyDevice}. */
public class VkDevice extends Dispatchable {
    private final VkPhysicalDevice physicalDevice;
    private final VKCapabilitiesDevice capabilities;

    /**
     * Wraps a handle, and looks up the functions of its extensions and version. That version is the instance's or the
     * physical device's, whichever is lower.
     *
     * @param handle what {@code vkCreateDevice} wrote
     * @param physicalDevice what the device was created on
     * @param ci what {@code vkCreateDevice} was given. It is not kept
     */
    public VkDevice(long handle, VkPhysicalDevice physicalDevice, VkDeviceCreateInfo ci) {
        this(handle, physicalDevice, ci, 0);
    }

    /**
     * Wraps a handle, and looks up the functions of its extensions and of a given version.
     *
     * @param handle what {@code vkCreateDevice} wrote
     * @param physicalDevice what the device was created on
     * @param ci what {@code vkCreateDevice} was given. It is not kept
     * @param apiVersion the version, or 0 for the lower of the instance's and the physical device's
     */
    public VkDevice(long handle, VkPhysicalDevice physicalDevice, VkDeviceCreateInfo ci, int apiVersion) {
        super(handle, Root.of(Root.DEVICE, handle));
        resource.setParent(physicalDevice.resource);
        int version = apiVersion != 0 ? apiVersion : usableVersion(physicalDevice);
        this.physicalDevice = physicalDevice;
        this.capabilities = new VKCapabilitiesDevice(
                physicalDevice.getInstance().functionsOf(handle),
                EnabledFlags.of(version, ci.ppEnabledExtensionNames()),
                version);
    }

    /**
     * {@return the handle} Another library can create objects with it, so from now on Ferrule no longer refuses this
     * device's {@code long} handles that were destroyed.
     */
    @Override
    public long address() {
        long handle = super.address();
        domain.share();
        return handle;
    }

    /** {@return what the device was created on} */
    public VkPhysicalDevice getPhysicalDevice() {
        return physicalDevice;
    }

    /** {@return the device's version, extensions and functions} */
    public VKCapabilitiesDevice getCapabilities() {
        return capabilities;
    }

    /** {@return the instance's version, extensions and functions} */
    public VKCapabilitiesInstance getCapabilitiesInstance() {
        return physicalDevice.getCapabilities();
    }

    private static int usableVersion(VkPhysicalDevice physicalDevice) {
        int requested = physicalDevice.getCapabilities().apiVersion;
        try (Scratch scratch = Scratch.open()) {
            long properties = scratch.zeroed(VkPhysicalDeviceProperties.SIZEOF);
            nvkGetPhysicalDeviceProperties(physicalDevice, properties);
            return Math.min(requested, Raw.getInt(properties + VkPhysicalDeviceProperties.APIVERSION));
        }
    }
}
