package dev.ferrule.internal.memory;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** The owner of everything at one depth of a stack. It is reused by each push to that depth. */
@SuppressWarnings("ReferenceEquality") // an owner is its identity
public final class Frame extends Owner {
    static final String POPPED = "was on a MemoryStack frame that has been popped. Allocate it in the caller's frame,"
            + " or with malloc() or calloc().";

    final Stack stack;
    final @Nullable Frame outer;
    final int depth;

    @Nullable
    Frame inner;

    /** How many bytes of the stack were in use at the push. */
    long start;

    /** Whether the pop has more to do than move the top: a chunk to leave, or records to drop. */
    boolean untidy;

    Frame(Stack stack, @Nullable Frame outer) {
        this.stack = stack;
        this.outer = outer;
        this.depth = outer == null ? 0 : outer.depth + 1;
    }

    @Override
    protected String causeOfDeath() {
        return POPPED;
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw cannotFree(view, "it lives on a MemoryStack. Remove the free; popping the frame releases it.");
    }

    @Override
    public MemorySegment.Scope scope() {
        return Debug.ON && history != null ? history.scope(this) : stack.scope;
    }

    @Override
    boolean pointsFreelyTo(Owner target) {
        if (target == this) {
            return true;
        }
        boolean older = target instanceof Frame frame && frame.stack == stack && frame.depth < depth;
        pointsOutward |= older;
        return older;
    }

    /** A quick test that an address is in this frame or an older one. It may say no when unsure. */
    boolean isOutlivedBy(long address) {
        return stack.frame == this && stack.holds(address);
    }

    @Override
    @Nullable
    Link locate(long address) {
        return stack.locate(address, this);
    }

    @Override
    public @Nullable Owner plainOwnerOf(long address) {
        return records == null && stack.frame == this && stack.newestFrameHolds(address) ? this : null;
    }

    @Override
    boolean olderMemoryHasRecords() {
        return stack.shallowestRecords < depth;
    }

    @Override
    synchronized Records firstRecords() {
        untidy = true;
        stack.shallowestRecords = Math.min(stack.shallowestRecords, depth);
        return super.firstRecords();
    }
}
