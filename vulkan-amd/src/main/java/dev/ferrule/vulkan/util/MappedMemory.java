package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.vkMapMemory;
import static dev.ferrule.vulkan.VK10.vkUnmapMemory;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Loan;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.vulkan.VkDevice;
import java.lang.foreign.MemorySegment;

/**
 * Device memory, mapped as a {@link MemorySegment} of any size. Any thread may use it. Once it is closed, or the
 * memory unmapped or freed, the segment and every view of it throw {@link IllegalStateException}.
 */
public final class MappedMemory implements AutoCloseable {
    private final VkDevice device;
    private final long memory;
    private final Loan loan;
    private final MemorySegment segment;

    private MappedMemory(VkDevice device, long memory, long address, long size) {
        this.device = device;
        this.memory = memory;
        // Memory that another library allocated has no loan yet.
        this.loan =
                Loan.lenderOf(address, size, Unowned.INSTANCE) instanceof Loan lent ? lent : new Loan("vkMapMemory");
        this.segment = Raw.segment(address, size, loan.scope(address));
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
     * @throws IllegalArgumentException if the range is empty, or not within the allocation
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
     * @throws IllegalStateException if it is already closed, or the memory is unmapped or freed
     */
    @Override
    public void close() {
        if (loan.hasEnded()) {
            throw loan.death("Cannot close this MappedMemory: it ");
        }
        loan.end("MappedMemory.close");
        vkUnmapMemory(device, memory);
    }
}
