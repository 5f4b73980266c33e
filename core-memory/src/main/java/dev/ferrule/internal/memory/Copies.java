package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.raw.Raw;
import java.lang.ref.Reference;

/**
 * Copies structs, and gives the pointers in the copies their links. A pointer mask has a bit for each eight bytes of a
 * struct that may hold a pointer, and its last bit stands for all the rest.
 */
public final class Copies {
    private static final int LAST_BIT = Long.SIZE - 1;

    private Copies() {}

    /** Copies one struct, quickly if the JIT knows its size and mask. */
    public static void one(Owner source, long from, Owner destination, long to, int size, long pointers) {
        // Most structs have one pointer at most, for a chain, and it is NULL.
        if (Long.bitCount(pointers) > 1
                || (pointers != 0
                        && (pointers < 0
                                || Raw.getLong(from, Long.numberOfTrailingZeros(pointers) * Long.BYTES) != 0))) {
            linksApart(source, from, destination, to, size, pointers);
        }
        Raw.copyStruct(from, to, size);
        Reference.reachabilityFence(source);
        Reference.reachabilityFence(destination);
    }

    /** Copies elements, which may overlap. */
    public static void many(Owner source, long from, Owner destination, long to, long count, int size, long pointers) {
        if (pointers != 0 && (source.hasLinks() || destination.hasLinks() || source instanceof Frame)) {
            for (long step = 0; step < count; step++) {
                long offset = (to <= from ? step : count - 1 - step) * size;
                links(source, from + offset, destination, to + offset, size, pointers);
            }
        }
        Raw.copy(from, to, count * size);
        Reference.reachabilityFence(source);
        Reference.reachabilityFence(destination);
    }

    private static void links(Owner source, long from, Owner destination, long to, int size, long pointers) {
        for (long rest = pointers; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            int end = bit == LAST_BIT ? size : Math.min(size, (bit + 1) * Long.BYTES);
            for (int offset = bit * Long.BYTES; offset + Long.BYTES <= end; offset += Long.BYTES) {
                long value = Raw.getLong(from, offset);
                if (value != 0) {
                    Links.copy(source, from + offset, destination, to + offset, value);
                }
            }
        }
    }

    private static void linksApart(Owner source, long from, Owner destination, long to, int size, long pointers) {
        Slow.links(source, from, destination, to, size, pointers);
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void links(Owner source, long from, Owner destination, long to, int size, long pointers) {
            Copies.links(source, from, destination, to, size, pointers);
        }
    }
}
