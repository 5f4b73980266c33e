package dev.ferrule.vulkan;

/** A {@code VkCommandBuffer}. It must not be used after it is freed, or its pool destroyed. */
public class VkCommandBuffer extends DeviceChild {
    /**
     * Wraps a handle.
     *
     * @param handle what {@code vkAllocateCommandBuffers} wrote
     * @param device the device that it belongs to
     */
    public VkCommandBuffer(long handle, VkDevice device) {
        super(handle, device);
    }
}
