package dev.ferrule.util.shaderc;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

final class Refusals {
    private Refusals() {}

    static void assertDead(Executable call, String... phrases) {
        assertRefused(IllegalStateException.class, call, phrases);
    }

    static void assertRefused(Class<? extends Throwable> type, Executable call, String... phrases) {
        String message = assertThrows(type, call).getMessage();
        for (String phrase : phrases) {
            assertTrue(message.contains(phrase), message);
        }
    }
}
