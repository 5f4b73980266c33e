package dev.ferrule.vulkan.profiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuClockTest {
    @ParameterizedTest
    @CsvSource({"36, 1", "36, 52.083", "48, 10", "64, 10"})
    void timeRunsOnThroughWrapsAndLongPauses(int validBits, double period) {
        Random random = new Random(validBits);
        long mask = -1L >>> (Long.SIZE - validBits);
        long first = mask - 1000;
        GpuClock clock = new GpuClock(validBits, period);
        assertEquals(0, clock.nanos(first, 0));

        long ticks = 0;
        for (int frame = 0; frame < 1000; frame++) {
            ticks += random.nextLong(frame % 10 == 9 ? 1L << 38 : 1L << 24);
            long hostNanos = (long) (ticks * period) + random.nextLong(-1_000_000_000, 1_000_000_000);

            assertEquals(Math.round(ticks * period), clock.nanos((first + ticks) & mask, hostNanos));
            assertEquals(Math.round((ticks - 5000) * period), clock.nanos((first + ticks - 5000) & mask, hostNanos));
        }
    }
}
