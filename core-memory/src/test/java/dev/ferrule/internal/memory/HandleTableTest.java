package dev.ferrule.internal.memory;

import static dev.ferrule.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.*;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandleTableTest {
    private static final String KIND = "Thing";
    private final Domain domain = new Domain();

    private void release(long value) {
        Resource.finish(HandleTable.release(KIND, domain, value, "dropThing", "thing"));
    }

    private boolean isRefused(long value) {
        try {
            HandleTable.check(KIND, domain, value, "thing");
            return false;
        } catch (IllegalStateException dead) {
            return true;
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void agreesWithACountForEachValue(long seed) {
        Random random = new Random(seed);
        // A value that is absent is unknown, and one with a count of zero is released.
        Map<Long, Integer> counts = new HashMap<>();
        for (int step = 0; step < 20_000; step++) {
            long value = 16L * (1 + random.nextInt(300));
            Integer count = counts.get(value);
            switch (random.nextInt(6)) {
                case 0 -> {
                    HandleTable.createdAlone(KIND, domain, value, "makeThing");
                    if (random.nextInt(4) == 0) {
                        assertNotNull(HandleTable.find(KIND, domain, value));
                    }
                    counts.merge(value, 1, Integer::sum);
                }
                case 1 -> {
                    HandleTable.retained(KIND, domain, value);
                    counts.computeIfPresent(value, (_, held) -> held == 0 ? 0 : held + 1);
                }
                case 2 -> {
                    var _ = HandleTable.seen(KIND, domain, value);
                    counts.remove(value, 0);
                }
                default -> {
                    if (Objects.equals(count, 0)) {
                        assertRefused(IllegalStateException.class, () -> release(value), "thing", "dropThing");
                    } else {
                        release(value);
                        counts.computeIfPresent(value, (_, held) -> held - 1);
                    }
                }
            }
            assertEquals(Objects.equals(counts.get(value), 0), isRefused(value));
        }
        HandleTable.end(domain, "end");
    }

    @Test
    void staysBoundedOverTenMillionObjects() {
        int before = HandleTable.size();
        for (long value = 1; value <= 10_000_000; value++) {
            var _ = HandleTable.created(KIND, domain, value << 4, "makeThing");
            release(value << 4);
        }

        assertTrue(HandleTable.size() <= before + HandleTable.REMEMBERED);
        assertTrue(isRefused(10_000_000L << 4));
        assertFalse(isRefused(1 << 4));
    }

    @Test
    void reusedValuesStayRightWhileOlderReleasesAreForgotten() {
        long live = 8;
        long dead = 24;
        for (long value : new long[] {live, live, dead}) {
            HandleTable.createdAlone(KIND, domain, value, "makeThing");
            release(value);
        }
        HandleTable.createdAlone(KIND, domain, live, "makeThing");

        for (long value = 1; value <= 3 * HandleTable.REMEMBERED; value++) {
            for (long each : new long[] {dead, value << 4}) {
                HandleTable.createdAlone(KIND, domain, each, "makeThing");
                release(each);
            }
            assertTrue(isRefused(dead));
        }

        assertFalse(isRefused(live));
        release(live);
        assertTrue(isRefused(live));
    }

    @Test
    void anObjectStaysDeadWhenItsValueIsReused() {
        HandleTable.createdAlone(KIND, domain, 32, "makeThing");
        Resource first = Objects.requireNonNull(HandleTable.find(KIND, domain, 32));
        release(32);

        HandleTable.createdAlone(KIND, domain, 32, "makeThing");

        assertTrue(first.isReleased());
        assertFalse(isRefused(32));
    }

    @Test
    void releasedValuePassesInAnotherDomainOrASharedOne() {
        var _ = HandleTable.created(KIND, domain, 32, "makeThing");
        release(32);
        assertTrue(isRefused(32));

        HandleTable.check(KIND, new Domain(), 32, "thing");
        domain.share();

        assertFalse(isRefused(32));
    }
}
