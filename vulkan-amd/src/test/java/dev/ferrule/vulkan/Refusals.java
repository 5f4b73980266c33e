package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryStack.stackPush;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.system.MemoryStack;
import java.util.function.Consumer;
import org.junit.jupiter.api.function.Executable;

/** What the tests of refused calls share. */
final class Refusals {
    private Refusals() {}

    static void assertRefused(Class<? extends Throwable> type, String words, Executable call) {
        String message = String.valueOf(assertThrows(type, call).getMessage());
        assertTrue(message.contains(words), message);
    }

    static void assertDead(String words, Executable call) {
        assertRefused(IllegalStateException.class, words, call);
    }

    static void assertMissing(String name, Executable call) {
        assertRefused(NullPointerException.class, name + " is NULL", call);
    }

    /** Runs something in a frame of its own, so that all it allocates is dead afterwards. */
    static void inPoppedFrame(Consumer<MemoryStack> action) {
        try (MemoryStack stack = stackPush()) {
            action.accept(stack);
        }
    }
}
