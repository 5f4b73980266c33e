package dev.ferrule.system;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.memory.Stack;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.ref.Reference;
import java.nio.ByteOrder;

/**
 * Allocates the kinds of NIO buffer that a frame has many of, each inlined {@link Late}. The buffers are made on the
 * spot, and {@link MemoryStack} calls these operations directly, since every layer of calls brings the JDK's
 * constructors nearer to the depth at which C2 stops inlining.
 */
final class StackBuffers {
    private StackBuffers() {}

    /** Encodes text as the latest allocation, and returns its size. */
    static int text(Stack memory, Text encoding, CharSequence text, boolean terminated) {
        return Slow.text(memory, encoding, text, terminated);
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static int text(Stack memory, Text encoding, CharSequence text, boolean terminated) {
            return encoding.write(text, terminated, new Allocator(memory.forThisThread()));
        }
    }

    private record Allocator(Stack memory) implements SegmentAllocator {
        @Override
        public MemorySegment allocate(long bytes, long alignment) {
            return Raw.segment(memory.allocate(bytes, Pointer.POINTER_SIZE), bytes);
        }
    }

    /** A buffer over the latest allocation. */
    static final class Bytes extends Late {
        static final Late LATE = new Bytes();

        @Override
        protected Object create(Object stack, Object unused, int bytes) {
            Stack memory = ((Stack) stack).forThisThread();
            return Raw.segment(memory.top, bytes, memory.scope()).asByteBuffer().order(ByteOrder.nativeOrder());
        }
    }

    static final class Ints extends Late {
        static final Late LATE = new Ints();

        @Override
        protected Object create(Object stack, Object unused, int count) {
            Stack own = (Stack) stack;
            return Raw.segment(own.reserve(count, Integer.BYTES), (long) count * Integer.BYTES, own.scope())
                    .asByteBuffer()
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
        }

        /** Writes an element of the latest buffer by its address, which spares the checks of its own {@code put}. */
        @Override
        protected long apply(Object stack, Object unused, int index, long value) {
            Raw.putInt(Raw.base(((Stack) stack).top), index * Integer.BYTES, (int) value);
            Reference.reachabilityFence(stack);
            return 0;
        }
    }

    static final class Longs extends Late {
        static final Late LATE = new Longs();

        @Override
        protected Object create(Object stack, Object unused, int count) {
            Stack own = (Stack) stack;
            return Raw.segment(own.reserve(count, Long.BYTES), (long) count * Long.BYTES, own.scope())
                    .asByteBuffer()
                    .order(ByteOrder.nativeOrder())
                    .asLongBuffer();
        }

        /** Writes an element of the latest buffer by its address, which spares the checks of its own {@code put}. */
        @Override
        protected long apply(Object stack, Object unused, int index, long value) {
            Raw.putLong(Raw.base(((Stack) stack).top), index * Long.BYTES, value);
            Reference.reachabilityFence(stack);
            return 0;
        }
    }

    static final class Floats extends Late {
        static final Late LATE = new Floats();

        @Override
        protected Object create(Object stack, Object unused, int count) {
            Stack own = (Stack) stack;
            return Raw.segment(own.reserve(count, Float.BYTES), (long) count * Float.BYTES, own.scope())
                    .asByteBuffer()
                    .order(ByteOrder.nativeOrder())
                    .asFloatBuffer();
        }
    }
}
