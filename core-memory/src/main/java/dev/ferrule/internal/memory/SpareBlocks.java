package dev.ferrule.internal.memory;

/**
 * A thread's freed small blocks, one of each size. Its next allocation often fits one, and then neither call into libc
 * is made. They are still blocks from {@code malloc}, so C may free or resize them.
 */
final class SpareBlocks {
    private static final int STEP = 16;
    private static final int LARGEST = 512;

    private final long[] bySize = new long[LARGEST / STEP + 1];

    static boolean suit(long bytes) {
        return bytes <= LARGEST;
    }

    /** What to ask libc for, so that a small block can serve each size of its step. It is never 0. */
    static long rounded(long bytes) {
        return suit(bytes) ? (long) stepOf(bytes) * STEP : bytes;
    }

    private static int stepOf(long bytes) {
        return Math.max(1, ((int) bytes + STEP - 1) / STEP);
    }

    /** A block for a size that suits, or NULL. */
    long take(long bytes) {
        long address = bySize[stepOf(bytes)];
        bySize[stepOf(bytes)] = 0;
        return address;
    }

    /** Keeps a block of a size that suits, unless there is one already. */
    boolean keep(long address, long bytes) {
        boolean vacant = bySize[stepOf(bytes)] == 0;
        if (vacant) {
            bySize[stepOf(bytes)] = address;
        }
        return vacant;
    }

    void freeAll() {
        for (long address : bySize) {
            if (address != 0) {
                Heap.freeUnlisted(address);
            }
        }
    }
}
