package dev.ferrule.internal.memory;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The links of up to 4 KiB of memory: one entry for each eight bytes, so a slot's address is its index. Threads that
 * set different slots never write the same word.
 *
 * <p>An entry counts only while the slot still holds its value and the holder still has the generation in its stamp. So
 * nothing is cleared when a frame is popped, or when C overwrites a pointer.
 */
final class LinkPage {
    static final int BYTES = 4096;

    /** Stands in {@link Owner#links} for pages that exist but have not been used by this owner yet. */
    static final LinkPage ELSEWHERE = new LinkPage(0, 0);

    /** In place of a target's generation: the target is the holder, a frame, and {@link #targets} does not say so. */
    static final int WITHIN_FRAME = -1;

    private static final int WORDS = 3;
    private static final int STAMP = 1;
    private static final int EXTENT = 2;

    final long base;
    private final int slots;

    /** Each an {@link Owner}, or the scope of an NIO buffer that Ferrule did not allocate. */
    final @Nullable Object[] targets;

    /** For each entry: the pointer's value; the holder's and the target's generations; the extent. */
    private final long[] words;

    LinkPage(long base, long bytes) {
        this(base, new Object[slotsIn(bytes)], new long[slotsIn(bytes) * WORDS]);
    }

    private LinkPage(long base, @Nullable Object[] targets, long[] words) {
        this.base = base;
        this.slots = targets.length;
        this.targets = targets;
        this.words = words;
    }

    private static int slotsIn(long bytes) {
        return (int) Math.ceilDiv(Math.min(bytes, BYTES), Long.BYTES);
    }

    /** The same links, for memory that has moved or changed its size. */
    LinkPage fittedTo(long newBase, long bytes) {
        int wanted = slotsIn(bytes);
        if (wanted != slots) {
            return new LinkPage(newBase, Arrays.copyOf(targets, wanted), Arrays.copyOf(words, wanted * WORDS));
        }
        return newBase == base ? this : new LinkPage(newBase, targets, words);
    }

    boolean covers(long slot) {
        return (slot - base) >>> 3 < slots;
    }

    int indexOf(long slot) {
        return (int) (slot - base) >>> 3;
    }

    void write(int index, long value, long stamp, long extent) {
        words[index * WORDS + EXTENT] = extent;
        words[index * WORDS + STAMP] = stamp;
        words[index * WORDS] = value;
    }

    void erase(int index) {
        words[index * WORDS] = 0;
        targets[index] = null;
    }

    static long stamp(int holderGeneration, int targetGeneration) {
        return (long) holderGeneration << Integer.SIZE | Integer.toUnsignedLong(targetGeneration);
    }

    long value(int index) {
        return words[index * WORDS];
    }

    private long stamp(int index) {
        return words[index * WORDS + STAMP];
    }

    long extent(int index) {
        return words[index * WORDS + EXTENT];
    }

    int targetGeneration(int index) {
        return (int) stamp(index);
    }

    /** A racing erase leaves no target, and then nothing is known. */
    Object target(int index, Owner holder) {
        return targetGeneration(index) == WITHIN_FRAME
                ? holder
                : Objects.requireNonNullElse(targets[index], Unowned.INSTANCE);
    }

    int generation(int index, Owner holder) {
        return targetGeneration(index) == WITHIN_FRAME ? holder.generation : targetGeneration(index);
    }

    boolean isAlive(int index, Owner holder) {
        return Link.isAlive(target(index, holder), generation(index, holder));
    }

    /** Whether the entry was written in the holder's present life. */
    boolean isFrom(int index, Owner holder) {
        return (int) (stamp(index) >>> Integer.SIZE) == holder.generation;
    }
}
