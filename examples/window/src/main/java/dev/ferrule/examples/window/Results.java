package dev.ferrule.examples.window;

import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.system.MemoryStack;
import java.nio.LongBuffer;
import java.util.function.ToIntFunction;

/** Turns a failed {@code VkResult} into an exception. */
final class Results {
    private Results() {}

    static void check(int result) {
        if (result < 0) {
            throw new IllegalStateException("A Vulkan call failed with VkResult " + result);
        }
    }

    /** Returns the handle that a {@code vkCreate} call writes. */
    static long newHandle(ToIntFunction<LongBuffer> call) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer handle = stack.mallocLong(1);
            check(call.applyAsInt(handle));
            return handle.get(0);
        }
    }
}
