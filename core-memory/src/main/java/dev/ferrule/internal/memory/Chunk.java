package dev.ferrule.internal.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One block of a stack's memory. The collector frees it, and the tokens of its NIO buffers keep it reachable, so even a
 * popped buffer never leads to memory that has gone back to libc.
 */
final class Chunk extends Issuer {
    final long base;
    final long end;
    final @Nullable Chunk previous;
    final LinkPages pages;
    private final Stack stack;

    @Nullable
    Chunk next;

    /** How many bytes of the stack were in use when it last moved into this chunk. */
    long usedBefore;

    private Chunk(Stack stack, Object marker, @Nullable Object memory, long base, long size, @Nullable Chunk previous) {
        super(marker, memory);
        this.stack = stack;
        this.base = base;
        this.end = base + size;
        this.previous = previous;
        pages = new LinkPages(base, size);
    }

    /**
     * A thread's first chunk, which nearly all buffers come from. Its marker is an array, as {@link Scopes#newToken}
     * advises. Its memory then outlasts it for a while, which is too long for large chunks or short-lived stacks.
     */
    static Chunk allocateFirst(Stack stack, int size) {
        MemorySegment memory = Arena.ofAuto().allocate(size, Stack.CHUNK_ALIGNMENT);
        return new Chunk(stack, new byte[0], memory, memory.address(), size, null);
    }

    static Chunk allocate(Stack stack, int size, @Nullable Chunk previous) {
        ByteBuffer memory = ByteBuffer.allocateDirect(size);
        return new Chunk(stack, memory, null, MemorySegment.ofBuffer(memory).address(), size, previous);
    }

    /** A chunk over the caller's memory. */
    static Chunk over(Stack stack, long base, int size, @Nullable Object container) {
        return new Chunk(stack, new byte[0], container, base, size, null);
    }

    boolean holds(long address) {
        return address >= base && address < end;
    }

    /** How many bytes of the stack are in use once an address in this chunk is. */
    long placeOf(long address) {
        return usedBefore + end - address;
    }

    @Override
    @Nullable
    Owner ownerOf(MemorySegment.Scope token, long address) {
        return stack.frameWith(token, placeOf(address));
    }

    @Override
    String causeOfDeath() {
        return Frame.POPPED;
    }
}
