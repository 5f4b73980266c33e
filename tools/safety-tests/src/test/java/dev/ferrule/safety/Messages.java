package dev.ferrule.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** Assertions on what an error says. */
final class Messages {
    private Messages() {}

    static void assertRefused(Class<? extends Throwable> type, Executable action, String... phrases) {
        String message = assertThrows(type, action).getMessage();
        assertEquals(
                List.of(),
                Stream.of(phrases).filter(phrase -> !message.contains(phrase)).toList(),
                message);
    }

    static void assertDead(Executable action, String... phrases) {
        assertRefused(IllegalStateException.class, action, phrases);
    }
}
