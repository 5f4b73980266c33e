package dev.ferrule.system;

import dev.ferrule.internal.PerThread;
import dev.ferrule.internal.memory.Stack;

/** Each thread's {@link MemoryStack}, and the settings that size it. */
final class ThreadStacks {
    private static final int KIB = 1024;

    static final int CEILING = setting("ferrule.stack.ceiling", 64 * KIB * KIB);
    static final int FIRST_CHUNK = Math.min(setting("ferrule.stack.size", 64 * KIB), CEILING);

    /** There may be millions of virtual threads. */
    private static final int FIRST_VIRTUAL_CHUNK = Math.min(KIB, CEILING);

    private static final PerThread<MemoryStack> OWN = new PerThread<>(create());

    private ThreadStacks() {}

    private static int setting(String property, int fallback) {
        Integer bytes = System.getProperty(property) == null ? Integer.valueOf(fallback) : Integer.getInteger(property);
        if (bytes == null || bytes <= 0) {
            throw new ExceptionInInitializerError("-D" + property + "=" + System.getProperty(property)
                    + " is not a size. Give a number of bytes, from 1 to " + Integer.MAX_VALUE + ".");
        }
        return bytes;
    }

    static MemoryStack current() {
        MemoryStack stack = OWN.get();
        return stack != null ? stack : OWN.set(create());
    }

    private static MemoryStack create() {
        Thread thread = Thread.currentThread();
        int size = thread.isVirtual() ? FIRST_VIRTUAL_CHUNK : FIRST_CHUNK;
        return new MemoryStack(Stack.allocate(size, CEILING, thread));
    }
}
