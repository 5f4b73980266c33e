package dev.ferrule.internal.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which pointers were written through a raw address, as an {@code n…} setter writes them. Such a write cannot
 * reach the slot's link, and if its value equals the old one, that link would refuse a live target. So a refusal asks
 * here first.
 *
 * <p>This is a pair of Bloom filters, which recalls at least the last {@link #CAPACITY} different writes. A wrong "yes"
 * only lets a call pass unchecked.
 */
public final class RawWrites {
    private static final int CAPACITY = 1 << 15;
    private static final int WORDS = 1 << 14;
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    private static volatile long @Nullable [] recent;
    private static volatile long @Nullable [] older;
    private static int added;

    private RawWrites() {}

    public static void note(long slot, long value) {
        long hash = hash(slot, value);
        if (value != 0 && !has(recent, hash)) {
            add(hash);
        }
    }

    static boolean mayHave(long slot, long value) {
        long hash = hash(slot, value);
        return has(recent, hash) || has(older, hash);
    }

    private static void add(long hash) {
        long[] filter = recent;
        // Racing threads may lose a count, which only delays the turn.
        if (filter == null || ++added > CAPACITY) {
            filter = turn(filter);
        }
        var _ = (long) WORD.getAndBitwiseOr(filter, wordOf(hash), bitsOf(hash));
    }

    @SuppressWarnings("ReferenceEquality")
    private static synchronized long[] turn(long @Nullable [] full) {
        long[] filter = recent;
        if (filter == null || filter == full) {
            filter = new long[WORDS];
            older = recent;
            recent = filter;
            added = 0;
        }
        return filter;
    }

    private static boolean has(long @Nullable [] filter, long hash) {
        return filter != null && (~filter[wordOf(hash)] & bitsOf(hash)) == 0;
    }

    private static long hash(long slot, long value) {
        long mixed = slot * 0x9E3779B97F4A7C15L + value;
        return (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    }

    private static int wordOf(long hash) {
        return (int) (hash >>> 50) & (WORDS - 1);
    }

    private static long bitsOf(long hash) {
        return 1L << (hash >>> 44) | 1L << (hash >>> 38) | 1L << (hash >>> 32) | 1L << (hash >>> 26);
    }
}
