package dev.ferrule.vulkan;

/** A {@code VkExternalComputeQueueNV}. Any use throws once it or its device is destroyed. */
public class VkExternalComputeQueueNV extends DeviceChild {
    /**
     * Wraps a handle.
     *
     * @param handle what {@code vkCreateExternalComputeQueueNV} wrote
     * @param device the device that it belongs to
     */
    public VkExternalComputeQueueNV(long handle, VkDevice device) {
        super("VkExternalComputeQueueNV", handle, device);
    }
}
