package dev.ferrule.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.function.Executable;

/** Assertions on what an error says. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(Class<? extends Throwable> type, Executable action, String... phrases) {
        assertMentions(assertThrows(type, action).getMessage(), phrases);
    }

    public static void assertMentions(String text, String... phrases) {
        for (String phrase : phrases) {
            assertTrue(text.contains(phrase), () -> "\"" + phrase + "\" is missing from: " + text);
        }
    }
}
