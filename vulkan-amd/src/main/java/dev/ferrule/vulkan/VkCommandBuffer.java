package dev.ferrule.vulkan;

/** A {@code VkCommandBuffer}. Any use throws once it is freed, or its pool or device destroyed. */
public class VkCommandBuffer extends DeviceChild {
    static final String KIND = "VkCommandBuffer";

    /** What its allocation told. */
    record Origin(boolean secondary, QuickCommands quick) {
        static final Origin UNSEEN = new Origin(false, QuickCommands.NEVER);
    }

    final boolean secondary;
    final QuickCommands quick;

    /**
     * Wraps a handle.
     *
     * @param handle what {@code vkAllocateCommandBuffers} wrote
     * @param device the device that it belongs to
     */
    public VkCommandBuffer(long handle, VkDevice device) {
        super(KIND, handle, device);
        Origin origin = resource.detail instanceof Origin seen ? seen : Origin.UNSEEN;
        secondary = origin.secondary();
        quick = origin.quick();
    }
}
