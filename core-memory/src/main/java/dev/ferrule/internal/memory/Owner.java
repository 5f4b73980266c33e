package dev.ferrule.internal.memory;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What a view's memory belongs to. A view keeps the generation that its owner had when the view was made, and is alive
 * while the two are equal. Generations are even; a view marks itself read-only by setting the low bit of its copy.
 */
@SuppressWarnings("ReferenceEquality") // an owner is its identity
public abstract class Owner {
    public static final int READ_ONLY = 1;
    static final int GENERATION_STEP = 2;

    public int generation;

    /** Null until a pointer member in this memory needs one, which keeps the common setter to one test. */
    public @Nullable Records records;

    /** Whether a member here was pointed, with no record, to a view in an older frame. */
    boolean pointsOutward;

    /** Only in debug mode. */
    @Nullable
    History history;

    protected Owner() {}

    public final boolean isAlive(int viewGeneration) {
        return generation == (viewGeneration & ~READ_ONLY);
    }

    /** Why a view of the given generation may not be used: it is dead, or read-only. */
    public final RuntimeException refusal(Class<?> view, int viewGeneration) {
        return isAlive(viewGeneration)
                ? new UnsupportedOperationException("Cannot write to this " + nameOf(view)
                        + ": it was made over a read-only buffer. Make it over a writable one, or copy it.")
                : death("Cannot use this " + nameOf(view) + ": it ");
    }

    /** Completes a sentence about dead memory with the cause and the remedy. */
    public final IllegalStateException death(String subject) {
        return new IllegalStateException(subject + causeOfDeath() + Debug.describe(history));
    }

    /** Reads on from "it". */
    protected abstract String causeOfDeath();

    /**
     * Frees the memory on behalf of a view, or says why it cannot.
     *
     * @param bytes how much of the allocation the view covers, or {@link Long#MAX_VALUE} to claim all of it
     */
    public abstract void free(Class<?> view, int viewGeneration, long address, long bytes);

    /** The scope for NIO buffers and segments over this memory. It keeps collected memory reachable. */
    public MemorySegment.Scope scope() {
        return Scopes.UNOWNED;
    }

    /** Accepts a pointer into the target's memory with no record, if the target cannot die first. */
    boolean pointsFreelyTo(Owner target) {
        return target == this;
    }

    /** The target of an unrecorded pointer, if it is in memory that this owner can find by address. */
    @Nullable
    Link locate(long address) {
        return null;
    }

    /** The owner of a pointer's target, where that is quick to tell and has no record. Otherwise null. */
    public @Nullable Owner plainOwnerOf(long address) {
        return null;
    }

    /** False if no pointer that can be reached from this memory has a record. */
    public final boolean reachesRecords() {
        return records != null || (pointsOutward && olderMemoryHasRecords());
    }

    boolean olderMemoryHasRecords() {
        return false;
    }

    final Records openRecords() {
        Records open = records;
        return open != null ? open : firstRecords();
    }

    synchronized Records firstRecords() {
        if (records == null) {
            records = new Records();
        }
        return records;
    }

    /** In debug mode, notes that the memory's life starts here. */
    protected final void noteBirth() {
        if (Debug.ON) {
            history = new History();
        }
    }

    /** Ends the life of every view made so far. */
    protected final void kill() {
        generation += GENERATION_STEP;
        bury();
    }

    final void bury() {
        records = null;
        if (Debug.ON && history != null) {
            history.end();
        }
    }

    /** A class as users write it: {@code VkExtent2D.Buffer}. */
    public static String nameOf(Class<?> type) {
        String name = type.getName();
        return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
    }

    static IllegalStateException cannotFree(Class<?> view, String reason) {
        return new IllegalStateException("Cannot free this " + nameOf(view) + ": " + reason);
    }
}
