package dev.ferrule.llvm;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

final class Refusals {
    private Refusals() {}

    /** Asserts that a call is refused for an object's lifetime, with a message that has these words. */
    static void assertRefused(String words, Executable call) {
        String message =
                String.valueOf(assertThrows(IllegalStateException.class, call).getMessage());
        assertTrue(message.contains(words), message);
    }
}
