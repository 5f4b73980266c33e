package dev.ferrule.system;

import dev.ferrule.internal.memory.Stack;
import org.jspecify.annotations.Nullable;

/** Each thread's {@link MemoryStack}, and the settings that size it. */
final class ThreadStacks {
    private static final int KIB = 1024;

    static final int CEILING = setting("ferrule.stack.ceiling", 64 * KIB * KIB);
    static final int FIRST_CHUNK = Math.min(setting("ferrule.stack.size", 64 * KIB), CEILING);

    /** There may be millions of virtual threads. */
    private static final int FIRST_VIRTUAL_CHUNK = Math.min(KIB, CEILING);

    private static final ThreadLocal<@Nullable MemoryStack> OWN = new ThreadLocal<>();

    /** A short cut past the thread-local, by thread id. A slot is trusted only if its stack names this thread. */
    private static final @Nullable MemoryStack[] RECENT = new MemoryStack[64];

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
        long id = Thread.currentThread().threadId();
        MemoryStack recent = RECENT[(int) id & (RECENT.length - 1)];
        return recent != null && recent.memory.threadId == id ? recent : lookUp();
    }

    private static MemoryStack lookUp() {
        Thread thread = Thread.currentThread();
        MemoryStack stack = OWN.get();
        if (stack == null) {
            stack = new MemoryStack(
                    Stack.allocate(thread.isVirtual() ? FIRST_VIRTUAL_CHUNK : FIRST_CHUNK, CEILING, thread));
            OWN.set(stack);
            // Written once for each thread, so that two busy threads don't take turns at a slot.
            if (!thread.isVirtual()) {
                RECENT[(int) thread.threadId() & (RECENT.length - 1)] = stack;
            }
        }
        return stack;
    }
}
