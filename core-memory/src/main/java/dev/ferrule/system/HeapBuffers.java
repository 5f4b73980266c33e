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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Allocates, resizes and frees buffers on the C heap. The caller makes the NIO buffer, since every layer of calls brings
 * the JDK's constructors nearer to the depth at which C2 stops inlining.
 */
final class HeapBuffers {
    private HeapBuffers() {}

    static MemorySegment malloc(int count, int elementSize) {
        int bytes = size(count, elementSize);
        return over(Allocate.APART.call(Allocate.APART, Allocate.APART, bytes, 0, 0, Allocate.AS_FOUND), bytes);
    }

    static MemorySegment calloc(int count, int elementSize) {
        int bytes = size(count, elementSize);
        return over(Allocate.APART.call(Allocate.APART, Allocate.APART, bytes, 0, 0, Allocate.ZEROED), bytes);
    }

    static MemorySegment mallocAligned(int alignment, int bytes) {
        return over(Allocation.aligned(Heap.mallocAligned(alignment, bytes), bytes).withScope(), bytes);
    }

    static MemorySegment realloc(@Nullable Buffer old, int count, int elementSize) {
        if (old == null) {
            return malloc(count, elementSize);
        }
        int bytes = size(count, elementSize);
        MemorySegment memory = remaining(old, old.isDirect());
        return over(Resize.APART.call(old.getClass(), memory.scope(), start(old, memory), bytes, 0, 0), bytes);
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
        Free.APART.call(buffer.getClass(), memory.scope(), start(buffer, memory), 0, 0, 0);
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

    private static MemorySegment over(@Nullable Object allocation, int bytes) {
        Allocation block = (Allocation) Objects.requireNonNull(allocation);
        return Raw.segment(block.address, bytes, block.firstScope());
    }

    private static final class Allocate extends Apart {
        static final Apart APART = new Allocate();
        static final int AS_FOUND = 0;
        static final int ZEROED = 1;

        @Override
        protected Object perform(Object none, Object unused, long bytes, long a, long b, int contents) {
            return Allocation.of(contents == ZEROED ? Heap.calloc(bytes) : Heap.malloc(bytes), bytes).withScope();
        }
    }

    private static final class Resize extends Apart {
        static final Apart APART = new Resize();

        @Override
        protected Object perform(Object type, Object scope, long start, long bytes, long a, int b) {
            Owner owner = NioOwners.toFree((Class<?>) type, (MemorySegment.Scope) scope, start);
            return Heap.reallocate(owner, (Class<?>) type, start, Long.MAX_VALUE, bytes).withScope();
        }
    }

    private static final class Free extends Apart {
        static final Apart APART = new Free();

        @Override
        protected @Nullable Object perform(Object type, Object scope, long start, long a, long b, int c) {
            Owner owner = NioOwners.toFree((Class<?>) type, (MemorySegment.Scope) scope, start);
            owner.free((Class<?>) type, owner.generation, start, Long.MAX_VALUE);
            return null;
        }
    }
}
