package dev.ferrule.system;

import dev.ferrule.internal.jdk.PerThread;
import dev.ferrule.internal.memory.Stack;

/** Each thread's {@link MemoryStack}. */
final class ThreadStacks {
    private static final PerThread<MemoryStack> OWN = new PerThread<>(new MemoryStack(Stack.own()));

    private ThreadStacks() {}

    static MemoryStack current() {
        MemoryStack stack = OWN.get();
        return stack != null ? stack : OWN.set(new MemoryStack(Stack.own()));
    }
}
