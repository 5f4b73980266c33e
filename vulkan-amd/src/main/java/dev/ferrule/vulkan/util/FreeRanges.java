package dev.ferrule.vulkan.util;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The free ranges of any number of blocks, in lists by size: a segregated fit. Each power of two is divided into 32
 * size classes, so taking and giving back need the same few steps however many ranges there are.
 */
final class FreeRanges {
    private static final int CLASS_BITS = 5;

    private final @Nullable MemoryRange[] heads = new MemoryRange[Long.SIZE << CLASS_BITS];
    private final BitSet occupied = new BitSet(heads.length);

    /** Finds a free range with room for {@code size} bytes at a multiple of {@code alignment}, a power of two. */
    @Nullable
    MemoryRange find(long size, long alignment) {
        // Every range fits from the class above that of size + alignment. Below it, each head is worth a try.
        for (int sizeClass = occupied.nextSetBit(classOf(size));
                sizeClass >= 0;
                sizeClass = occupied.nextSetBit(sizeClass + 1)) {
            MemoryRange head = heads[sizeClass];
            if (head != null && head.size - head.paddingFor(alignment) >= size) {
                return head;
            }
        }
        return null;
    }

    /** Cuts the wanted part out of a free range that has room for it. */
    MemoryRange take(MemoryRange free, long size, long alignment) {
        remove(free);
        MemoryRange taken = free;
        long padding = free.paddingFor(alignment);
        if (padding > 0) {
            taken = free.split(padding);
            add(free);
        }
        if (taken.size > size) {
            add(taken.split(size));
        }
        return taken;
    }

    /** Frees a range, and returns the free range that it has become part of. */
    MemoryRange giveBack(MemoryRange range) {
        MemoryRange joined = range;
        MemoryRange above = range.above;
        if (above != null && above.owner == null) {
            remove(above);
            range.absorb(above);
        }
        MemoryRange below = range.below;
        if (below != null && below.owner == null) {
            remove(below);
            below.absorb(range);
            joined = below;
        }
        add(joined);
        return joined;
    }

    void add(MemoryRange range) {
        int sizeClass = classOf(range.size);
        MemoryRange head = heads[sizeClass];
        range.nextFree = head;
        if (head == null) {
            occupied.set(sizeClass);
        } else {
            head.previousFree = range;
        }
        heads[sizeClass] = range;
    }

    void remove(MemoryRange range) {
        MemoryRange previous = range.previousFree;
        MemoryRange next = range.nextFree;
        if (next != null) {
            next.previousFree = previous;
        }
        if (previous != null) {
            previous.nextFree = next;
        } else {
            int sizeClass = classOf(range.size);
            heads[sizeClass] = next;
            occupied.set(sizeClass, next != null);
        }
        range.previousFree = null;
        range.nextFree = null;
    }

    /** The size as a small floating-point number, rounded down: its exponent, then its leading bits. */
    private static int classOf(long size) {
        int shift = Math.max(0, Long.SIZE - 1 - Long.numberOfLeadingZeros(size) - CLASS_BITS);
        return (shift << CLASS_BITS) + (int) (size >>> shift);
    }
}
