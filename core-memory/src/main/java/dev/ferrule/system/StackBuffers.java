package dev.ferrule.system;

import dev.ferrule.internal.Late;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.memory.Stack;
import java.lang.ref.Reference;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * Allocates the kinds of NIO buffer that a frame has many of, each inlined {@link Late}. An {@code apply} writes an
 * element of the latest one by its address, which spares the checks of the buffer's own {@code put}.
 */
final class StackBuffers {
    private StackBuffers() {}

    static IntBuffer ints(Stack memory, int count) {
        return (IntBuffer) Ints.LATE.make(memory, memory, count);
    }

    static LongBuffer longs(Stack memory, int count) {
        return (LongBuffer) Longs.LATE.make(memory, memory, count);
    }

    static FloatBuffer floats(Stack memory, int count) {
        return (FloatBuffer) Floats.LATE.make(memory, memory, count);
    }

    static final class Ints extends Late {
        static final Late LATE = new Ints();

        @Override
        protected Object create(Object stack, Object unused, int count) {
            Stack memory = (Stack) stack;
            long start = memory.reserve(count, Integer.BYTES);
            return memory.views().ints(start, count);
        }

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
            Stack memory = (Stack) stack;
            long start = memory.reserve(count, Long.BYTES);
            return memory.views().longs(start, count);
        }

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
            Stack memory = (Stack) stack;
            long start = memory.reserve(count, Float.BYTES);
            return memory.views().floats(start, count);
        }
    }
}
