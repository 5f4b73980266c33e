package dev.ferrule.internal.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** The owner of memory that the garbage collector, an {@link Arena} or another library frees. */
public final class Container extends Owner {
    /**
     * All views of one buffer share its records, which must last as long as the buffer and no longer. The owner keeps
     * the buffer alive, so it is held weakly here.
     */
    private record Shared(Records records, WeakReference<Container> owner) {}

    private static final WeakIdentityMap<Buffer, Shared> OF_BUFFER = new WeakIdentityMap<>();

    private final MemorySegment memory;
    private final @Nullable Buffer buffer;

    private Container(MemorySegment memory, @Nullable Buffer buffer) {
        this.memory = memory;
        this.buffer = buffer;
    }

    /** The owner of a segment that has just been allocated. */
    public static Container of(MemorySegment memory) {
        return new Container(memory, null).watched();
    }

    /** The owner of new, zeroed memory that the collector frees. */
    public static Container collected(long bytes) {
        return new Container(Arena.ofAuto().allocate(Math.max(1, bytes), Long.BYTES), null);
    }

    static Container of(Buffer buffer) {
        synchronized (OF_BUFFER) {
            Shared shared = OF_BUFFER.get(buffer);
            Container owner = shared == null ? null : shared.owner.get();
            if (owner == null) {
                owner = new Container(MemorySegment.ofBuffer(buffer.duplicate().clear()), buffer).watched();
                Records records = shared == null ? new Records() : shared.records;
                owner.records = records;
                OF_BUFFER.put(buffer, new Shared(records, new WeakReference<>(owner)));
            }
            return owner;
        }
    }

    private Container watched() {
        noteBirth();
        ScopeWatch.killWhenClosed(memory.scope(), this);
        return this;
    }

    @Override
    protected String causeOfDeath() {
        return "was in an Arena that has been closed. Close the arena after the last use.";
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw refuseFree(view);
    }

    static IllegalStateException refuseFree(Class<?> view) {
        return cannotFree(
                view,
                "its memory belongs to the garbage collector, an Arena or another library. Remove the free, or"
                        + " allocate it with Ferrule's malloc(), calloc() or memAlloc().");
    }

    @Override
    public MemorySegment.Scope scope() {
        return memory.scope();
    }

    @Override
    @Nullable
    Link locate(long address) {
        long offset = address - memory.address();
        long size = memory.byteSize();
        return offset >= 0 && offset < size ? new Link(address, size - offset, this, 0, null) : null;
    }

    public long address() {
        return memory.address();
    }

    /** The buffer that a user gave, if the memory came as one. */
    public @Nullable Buffer buffer() {
        return buffer;
    }
}
