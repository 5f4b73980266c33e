package dev.ferrule.system;

import dev.ferrule.internal.Late;
import dev.ferrule.internal.memory.Stack;

/** Allocates the kinds of NIO buffer that a frame has many of, each inlined {@link Late}. */
final class StackBuffers {
    private StackBuffers() {}

    static final class Ints extends Late {
        static final Late LATE = new Ints();

        @Override
        protected Object create(Object stack, Object unused, int count) {
            Stack memory = (Stack) stack;
            long start = memory.reserve(count, Integer.BYTES);
            return memory.views().ints(start, count);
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
