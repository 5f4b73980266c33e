package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.vkMapMemory;
import static dev.ferrule.vulkan.VK10.vkUnmapMemory;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDevice;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Device memory, mapped as a {@link MemorySegment} of any size. Any thread may use it. Close it before freeing the
 * memory; from then on, the segment and every view of it throw {@link IllegalStateException}.
 */
public final class MappedMemory implements AutoCloseable {
    private final VkDevice device;
    private final long memory;
    private final Arena lifetime = Arena.ofShared();
    private final MemorySegment segment;

    private MappedMemory(VkDevice device, long memory, long address, long size) {
        this.device = device;
        this.memory = memory;
        this.segment = Raw.segment(address, size, lifetime.scope());
    }

    /**
     * Maps a range of host-visible memory.
     *
     * @param device the memory's device
     * @param memory the {@code VkDeviceMemory}
     * @param offset where the range starts, in bytes
     * @param size the range's length in bytes. It must lie within the allocation, and cannot be {@code VK_WHOLE_SIZE},
     *     since Vulkan doesn't tell how large an allocation is
     * @return the mapping
     * @throws IllegalArgumentException if the offset is negative or the size is not positive
     * @throws VulkanException if mapping fails
     */
    public static MappedMemory map(VkDevice device, long memory, long offset, long size) {
        if (offset < 0 || size <= 0) {
            throw new IllegalArgumentException("Cannot map " + size + " bytes at offset " + offset
                    + ". Give the range in bytes; a segment needs its real size, not VK_WHOLE_SIZE.");
        }
        try (MemoryStack stack = stackPush()) {
            PointerBuffer address = stack.mallocPointer(1);
            check(vkMapMemory(device, memory, offset, size, 0, address), "vkMapMemory");
            return new MappedMemory(device, memory, address.get(0), size);
        }
    }

    /** {@return the mapped bytes} */
    public MemorySegment segment() {
        return segment;
    }

    /**
     * Unmaps the memory.
     *
     * @throws IllegalStateException if it is already closed
     */
    @Override
    public void close() {
        lifetime.close();
        vkUnmapMemory(device, memory);
    }
}
