package dev.ferrule.internal.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class DeepStackTest {
    @Test
    void workGetsTheStackThatItAskedFor() {
        assertEquals(1_500_000, DeepStack.call(DeepStack.UNCOUNTED_BYTES, () -> count(1_500_000)));
    }

    @Test
    void aFailureShowsItsCaller() {
        Throwable failure = assertThrows(NumberFormatException.class, () -> DeepStack.call(0, () -> Long.valueOf("")));

        assertTrue(Arrays.stream(failure.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("aFailureShowsItsCaller")));
    }

    private static int count(int levels) {
        return levels == 0 ? 0 : 1 + count(levels - 1);
    }
}
