package dev.ferrule.internal.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** The owner of memory that the garbage collector, an {@link Arena} or another library frees. */
public final class Container extends Owner {
    static final String CLOSED = "was in an Arena that has been closed. Close the arena after the last use.";

    private final MemorySegment memory;
    private final @Nullable Buffer buffer;
    final LinkPages pages;

    private Container(MemorySegment memory, @Nullable Buffer buffer, @Nullable LinkPages shared) {
        this.memory = memory;
        this.buffer = buffer;
        pages = shared != null ? shared : new LinkPages(memory.address(), memory.byteSize());
        links = shared != null ? LinkPage.ELSEWHERE : null;
    }

    /** The owner of a segment that has just been allocated. */
    static Container of(MemorySegment memory) {
        return new Container(memory, null, null).watched();
    }

    /** The owner of new, zeroed memory that the collector frees. */
    static Container collected(long bytes) {
        return new Container(Arena.ofAuto().allocate(Math.max(1, bytes), Long.BYTES), null, null);
    }

    /** @param links those of the buffer's last owner, if the collector has taken that */
    static Container over(Buffer buffer, MemorySegment memory, @Nullable LinkPages links) {
        return new Container(memory, buffer, links).watched();
    }

    private Container watched() {
        noteBirth();
        ScopeWatch.killWhenClosed(memory.scope(), this);
        return this;
    }

    /**
     * What a link in this memory holds for a target. If the target is part of the same buffer, the link must not lead
     * back to that buffer, or {@link BufferOwners} would keep its own key alive.
     */
    Object toKeep(Object target) {
        Container other = target instanceof Container container ? container : null;
        if (buffer == null || !memory.scope().equals(other != null ? other.memory.scope() : target)) {
            return target;
        }
        return new Container(MemorySegment.NULL, null, other != null ? other.pages : pages);
    }

    /** Undoes {@link #toKeep}, for a link that leaves this memory. */
    Object fromKept(Object kept) {
        return kept instanceof Container other && other.memory.address() == 0
                ? new Container(memory, null, other.pages).watched()
                : kept;
    }

    @Override
    String causeOfDeath() {
        return CLOSED;
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw refuseFree(view);
    }

    public static IllegalStateException refuseFree(Class<?> view) {
        return cannotFree(
                view,
                "its memory belongs to the garbage collector, an Arena or another library. Remove the free, or"
                        + " allocate it with Ferrule's malloc(), calloc() or memAlloc().");
    }

    @Override
    public MemorySegment.Scope scope(long address) {
        return memory.scope();
    }

    @Override
    @Nullable
    LinkPage page(long slot, boolean create) {
        return pages.of(slot, create);
    }

    long address() {
        return memory.address();
    }

    /** The buffer that a user gave, if the memory came as one. */
    public @Nullable Buffer buffer() {
        return buffer;
    }
}
