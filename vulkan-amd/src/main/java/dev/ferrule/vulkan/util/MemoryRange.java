package dev.ferrule.vulkan.util;

import org.jspecify.annotations.Nullable;

/** A stretch of a block, which is free or has an owner. A block's ranges cover it, and no two free ones touch. */
final class MemoryRange {
    final MemoryBlock block;
    final long offset;
    long size;

    @Nullable
    Allocation owner;

    /** Its neighbours in the block. */
    @Nullable
    MemoryRange below;

    @Nullable
    MemoryRange above;

    /** Its neighbours among the free ranges of like size. */
    @Nullable
    MemoryRange previousFree;

    @Nullable
    MemoryRange nextFree;

    MemoryRange(MemoryBlock block, long offset, long size) {
        this.block = block;
        this.offset = offset;
        this.size = size;
    }

    /** Keeps the first bytes, and returns a new range for the rest. */
    MemoryRange split(long kept) {
        MemoryRange rest = new MemoryRange(block, offset + kept, size - kept);
        rest.below = this;
        rest.above = above;
        if (above != null) {
            above.below = rest;
        }
        above = rest;
        size = kept;
        return rest;
    }

    /** Takes over the range above. */
    void absorb(MemoryRange next) {
        size += next.size;
        above = next.above;
        if (above != null) {
            above.below = this;
        }
    }

    long paddingFor(long alignment) {
        return -offset & (alignment - 1);
    }
}
