package dev.ferrule.vulkan;

/** A {@code VkQueue}. It lives as long as its device. */
public class VkQueue extends DeviceChild {
    /**
     * Wraps a handle.
     *
     * @param handle what {@code vkGetDeviceQueue} wrote
     * @param device the device that it belongs to
     */
    public VkQueue(long handle, VkDevice device) {
        super("VkQueue", handle, device);
    }
}
