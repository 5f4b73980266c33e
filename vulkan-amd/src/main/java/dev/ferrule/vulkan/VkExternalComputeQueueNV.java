package dev.ferrule.vulkan;

/** A {@code VkExternalComputeQueueNV}. It must not be used after it is destroyed. */
public class VkExternalComputeQueueNV extends DeviceChild {
    /**
     * Wraps a handle.
     *
     * @param handle what {@code vkCreateExternalComputeQueueNV} wrote
     * @param device the device that it belongs to
     */
    public VkExternalComputeQueueNV(long handle, VkDevice device) {
        super(handle, device);
    }
}
