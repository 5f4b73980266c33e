package dev.ferrule.system;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.memory.Allocation;
import dev.ferrule.internal.memory.Container;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.NioOwners;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Allocates, resizes and frees buffers on the C heap. The caller makes the NIO buffer, since every layer of calls brings
 * the JDK's constructors nearer to the depth at which C2 stops inlining.
 */
final class HeapBuffers {
    private HeapBuffers() {}

    static MemorySegment malloc(int count, int elementSize) {
        int bytes = size(count, elementSize);
        return over(allocateApart(bytes, false), bytes);
    }

    static MemorySegment calloc(int count, int elementSize) {
        int bytes = size(count, elementSize);
        return over(allocateApart(bytes, true), bytes);
    }

    static MemorySegment mallocAligned(int alignment, int bytes) {
        return over(
                Allocation.aligned(Heap.mallocAligned(alignment, bytes), bytes).withScope(), bytes);
    }

    static MemorySegment realloc(@Nullable Buffer old, int count, int elementSize) {
        if (old == null) {
            return malloc(count, elementSize);
        }
        int bytes = size(count, elementSize);
        MemorySegment memory = remaining(old, old.isDirect());
        return over(resizeApart(old.getClass(), memory.scope(), start(old, memory), bytes), bytes);
    }

    /** The position that a resized buffer takes over. */
    static int position(@Nullable Buffer old, int capacity) {
        return old == null ? 0 : Math.min(old.position(), capacity);
    }

    /** What the buffer gains is zeroed, so that it holds no garbage pointer. */
    static <T extends CustomBuffer<T>> T realloc(@Nullable CustomBuffer<T> old, T blank) {
        long bytes = (long) blank.capacity() * blank.sizeof();
        if (old == null) {
            return Views.zeroedOnHeap(blank, bytes);
        }
        long kept = Math.min(bytes, (long) old.capacity * old.sizeof());
        Allocation moved = Heap.reallocate(old.owner, old.getClass(), old.address, old.claim(), bytes);
        Raw.zero(moved.address + kept, bytes - kept);
        return Views.in(blank, moved).position(Math.min(old.position, blank.capacity()));
    }

    /** The caller asks {@code isDirect()}, since that call's type profile tells the JIT the buffer's class. */
    static void free(Buffer buffer, boolean direct) {
        MemorySegment memory = remaining(buffer, direct);
        freeApart(buffer.getClass(), memory.scope(), start(buffer, memory));
    }

    /** Windows has a function of its own for this, which a block's owner knows but a raw address does not. */
    static void freeAligned(ByteBuffer buffer) {
        MemorySegment memory = remaining(buffer, buffer.isDirect());
        if (NioOwners.find(memory.scope(), memory.address()) instanceof Unowned) {
            Heap.freeAligned(start(buffer, memory));
        } else {
            free(buffer, true);
        }
    }

    private static MemorySegment remaining(Buffer buffer, boolean direct) {
        if (!direct) {
            throw Container.refuseFree(buffer.getClass());
        }
        return MemorySegment.ofBuffer(buffer);
    }

    private static long start(Buffer buffer, MemorySegment remaining) {
        return remaining.address() - ((long) buffer.position() << Nio.shift(buffer));
    }

    private static int size(int count, int elementSize) {
        return Checks.bufferSize(Checks.size(count, elementSize));
    }

    private static MemorySegment over(Allocation block, int bytes) {
        return Raw.segment(block.address, bytes, block.firstScope());
    }

    private static Allocation allocateApart(int bytes, boolean zeroed) {
        return Slow.allocate(bytes, zeroed);
    }

    private static Allocation resizeApart(Class<?> type, MemorySegment.Scope scope, long start, int bytes) {
        return Slow.resize(type, scope, start, bytes);
    }

    private static void freeApart(Class<?> type, MemorySegment.Scope scope, long start) {
        Slow.free(type, scope, start);
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static Allocation allocate(int bytes, boolean zeroed) {
            return Allocation.of(zeroed ? Heap.calloc(bytes) : Heap.malloc(bytes), bytes)
                    .withScope();
        }

        static Allocation resize(Class<?> type, MemorySegment.Scope scope, long start, int bytes) {
            return Heap.reallocate(NioOwners.toFree(type, scope, start), type, start, Long.MAX_VALUE, bytes)
                    .withScope();
        }

        static void free(Class<?> type, MemorySegment.Scope scope, long start) {
            Owner owner = NioOwners.toFree(type, scope, start);
            owner.free(type, owner.generation, start, Long.MAX_VALUE);
        }
    }
}
