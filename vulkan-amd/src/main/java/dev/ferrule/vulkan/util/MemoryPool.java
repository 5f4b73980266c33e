package dev.ferrule.vulkan.util;

import org.jspecify.annotations.Nullable;

/** The blocks of one memory type that resources of one kind share. The allocator's lock guards it. */
final class MemoryPool {
    private static final long SMALLEST_BLOCK = 4L << 20;
    private static final long LARGEST_BLOCK = 256L << 20;

    /** Block sizes are multiples of this, which is the largest {@code nonCoherentAtomSize} that Vulkan allows. */
    private static final long GRAIN = 256;

    final FreeRanges free = new FreeRanges();
    long reservedBytes;

    /** The block that last fell empty and was kept, so that a loop of one allocation does not call the driver. */
    @Nullable
    MemoryBlock spare;

    static long largestBlock(MemoryHeap heap) {
        return Math.min(LARGEST_BLOCK, heap.size / 8);
    }

    /** Growing by an eighth keeps both the unused part and the number of blocks small. */
    long nextBlockSize(MemoryHeap heap, long needed) {
        long wanted = Math.max(SMALLEST_BLOCK, Math.max(reservedBytes / 8, needed * 4));
        return blockSize(Math.min(wanted, largestBlock(heap)), needed);
    }

    static long blockSize(long wanted, long needed) {
        return Math.max(needed, wanted & -GRAIN);
    }
}
