package dev.ferrule.internal.memory;

import dev.ferrule.internal.Raw;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** The owner of one block from {@code malloc}. */
public class Allocation extends Owner {
    private static final VarHandle GENERATION;

    static {
        try {
            GENERATION = MethodHandles.lookup().findVarHandle(Owner.class, "generation", int.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Owner.generation", e);
        }
    }

    final long address;
    final long size;

    /** The scope of NIO buffers over this block, once there is one. */
    MemorySegment.@Nullable Scope token;

    /** Takes over a block that {@link Heap} has just returned. */
    public Allocation(long address, long size) {
        this.address = address;
        this.size = size;
    }

    /** Finishes construction. In debug mode, a free by raw address must find this owner. */
    public final Allocation tracked() {
        if (Debug.ON) {
            Debug.attach(this);
        }
        return this;
    }

    @Override
    protected final String causeOfDeath() {
        return "was freed. Move the free() or memFree() call after the last use.";
    }

    @Override
    public final void free(Class<?> view, int viewGeneration, long start, long bytes) {
        if (start != address || bytes < size || !retire()) {
            throw refuseFree(view);
        }
        release();
    }

    void release() {
        Heap.release(address, size);
    }

    /** Throws what {@link #free} would. */
    public final void checkFree(Class<?> view, long start, long bytes) {
        if (start != address || bytes < size || generation != 0) {
            throw refuseFree(view);
        }
    }

    /** Moves the contents to a block of another size, which ends this owner's life. Returns the new address. */
    final long reallocate(Class<?> view, long start, long newSize) {
        checkFree(view, start, size);
        // Not realloc: the old block must stay whole, and owned, if there is no room for the new one.
        long moved = Heap.checked(Heap.malloc(newSize), newSize);
        Raw.copy(address, moved, Math.min(size, newSize));
        free(view, 0, start, size);
        return moved;
    }

    /** Ends this owner's life. Of two racing calls, exactly one returns true. */
    final boolean retire() {
        boolean won = GENERATION.compareAndSet((Owner) this, 0, GENERATION_STEP);
        if (won) {
            bury();
            if (token != null) {
                BufferTable.remove(this);
            }
        }
        return won;
    }

    private IllegalStateException refuseFree(Class<?> view) {
        return cannotFree(
                view,
                generation == 0
                        ? "it is only part of an allocation. Free the buffer or struct that it came from."
                        : "it was freed already. Remove one of the two frees; try-with-resources counts as one."
                                + Debug.describe(history));
    }

    @Override
    public final synchronized MemorySegment.Scope scope() {
        return token != null ? token : firstScope();
    }

    /** The scope of a block that no other thread can see yet. */
    final MemorySegment.Scope firstScope() {
        if (Debug.ON && history != null) {
            return history.scope(this);
        }
        MemorySegment.Scope created = Scopes.newToken();
        token = created;
        BufferTable.add(this);
        return created;
    }

    @Override
    final @Nullable Link locate(long target) {
        long offset = target - address;
        return offset >= 0 && offset < size ? new Link(target, size - offset, this, 0, null) : null;
    }

    /** A block from {@link Heap#mallocAligned}. */
    static final class Aligned extends Allocation {
        Aligned(long address, long size) {
            super(address, size);
        }

        @Override
        void release() {
            Heap.freeAligned(address);
        }
    }
}
