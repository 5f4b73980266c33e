package sample;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.system.MemoryStack;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Generated functions and callbacks, against the C code in sample.c. */
class GeneratedCallTest {
    @Test
    void eachScalarArrivesWithItsSignAndWidth() {
        double expected = -1 + 2 * 255 - 3 * 2 + 4 * 65_535 - 5 * 3 - 6 * 4 + 7.0 * (1L << 40) + 8 + 4.5 - 10 * 6;

        assertEquals(
                expected,
                Sample.weigh((byte) -1, (byte) 255, (short) -2, (short) 65_535, -3, -4, 1L << 40, true, 0.5f, -6));
    }

    @Test
    void integersPastTheRegistersArriveInOrder() {
        assertEquals(1_234_567_891L, Sample.digits(1, 2, 3, 4, 5, 6, 7, 8, 9, 1));
    }

    @Test
    void structsPassAndReturnByValue() {
        Point middle = Sample.midpoint(Point.create().set(1, 10), Point.create().set(2, 20), Point.create());

        assertEquals(1.5f, middle.x());
        assertEquals(15, middle.y());
    }

    @Test
    void aSharedCountComesFromTheFirstBufferAndChecksTheOthers() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            assertEquals(11, Sample.dot(stack.ints(1, 2), stack.ints(3, 4, 5)));
            assertEquals(11, Sample.dot(new int[] {1, 2}, new int[] {3, 4}));
            assertEquals(-42, Sample.dot(6, -7));
            assertThrows(IllegalArgumentException.class, () -> Sample.dot(stack.ints(1, 2), stack.ints(3)));
            assertThrows(IllegalArgumentException.class, () -> Sample.dot(new int[2], new int[1]));
        }
    }

    @Test
    void arraysGetWhatCWrote() {
        int[] count = {0};
        long[] values = new long[4];

        Sample.squares(count, null);
        Sample.squares(count, values);

        assertArrayEquals(new long[] {1, 4, 9, 0}, values);
        assertThrows(IllegalArgumentException.class, () -> Sample.squares(count, new long[2]));
    }

    @Test
    void anArrayIsRefusedWhereCWouldKeepIt() {
        Sample.remember(false, new int[2]);

        assertThrows(IllegalArgumentException.class, () -> Sample.remember(true, new int[2]));
    }

    @Test
    void untypedMemoryIsCountedInBytes() {
        assertEquals(8_003, Sample.byte_sum(new int[] {1, 2}));
        assertEquals(4_007, Sample.byte_sum2s((short) 3, (short) 4));
        assertEquals(5_000, Sample.byte_sum(5));
    }

    @Test
    void textTravelsWithItsLengthInBytes() {
        assertEquals("größe", Sample.tail("xgröße"));
        assertEquals(199, Sample.tail("x".repeat(200)).length());
        assertEquals(505, Sample.total_length("é", "", "abc"));
        assertThrows(IllegalArgumentException.class, () -> Sample.tail("x".repeat(256)));
    }

    @Test
    void textThatTheCallerOwnsIsFreed() {
        assertEquals("0 0 0 0 0 0", Sample.packed_describe(Packed.create()));

        assertEquals(0, Sample.texts_alive());
    }

    @Test
    void aStructThatCLendsDiesWhenTheCallbackReturns() {
        List<Point> lent = new ArrayList<>();

        int done = Sample.walk(9, (point, _) -> {
            lent.add(point);
            return point.y() < 5 ? Sample.GO_ON : Sample.HALT;
        });

        assertEquals(3, done);
        assertThrows(IllegalStateException.class, lent.getFirst()::x);
    }

    @Test
    void anExceptionInACallbackStopsCAndReachesTheCaller() {
        List<Integer> seen = new ArrayList<>();
        VisitorI failing = (_, index) -> {
            seen.add(index);
            throw new ArithmeticException();
        };

        assertThrows(ArithmeticException.class, () -> Sample.walk(9, failing));

        assertEquals(List.of(0), seen);
    }

    @Test
    void aMissingFunctionNamesWhatHasIt() {
        String message =
                assertThrows(IllegalStateException.class, Sample::absent).getMessage();

        assertTrue(message.contains("absent") && message.contains("version 2"), message);
    }
}
