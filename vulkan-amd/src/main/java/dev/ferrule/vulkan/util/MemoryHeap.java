package dev.ferrule.vulkan.util;

/** What an allocator holds of one heap. The allocator's lock guards it. */
final class MemoryHeap {
    final int index;
    final long size;
    int blocks;
    long reservedBytes;
    int allocations;
    long usedBytes;

    MemoryHeap(int index, long size) {
        this.index = index;
        this.size = size;
    }

    MemoryAllocator.HeapUsage usage() {
        return new MemoryAllocator.HeapUsage(index, size, blocks, reservedBytes, allocations, usedBytes);
    }
}
