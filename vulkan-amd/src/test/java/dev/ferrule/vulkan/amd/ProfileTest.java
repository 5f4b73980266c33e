package dev.ferrule.vulkan.amd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProfileTest {
    private static final PerfCounter COUNTER = new PerfCounter(6, 0, 4);

    @Test
    void namesStayTextInCsv() {
        Profile profile = profileOf(true, "plain", "a,\"b\"", "two\nlines", "=1+1", " @sum", "核 %s");

        assertEquals("""
                sample,nanoseconds,SQ[0].4\r
                plain,5,18446744073709551615\r
                "a,""b\""",5,18446744073709551615\r
                "two
                lines",5,18446744073709551615\r
                '=1+1,5,18446744073709551615\r
                ' @sum,5,18446744073709551615\r
                核 %s,5,18446744073709551615\r
                """, profile.toCsv());
    }

    @Test
    void aNameCannotBreakTheTable() {
        assertEquals("""
                Sample     Figure                    Value
                a b [2J%d  time (ns)                     5
                           SQ[0].4    18446744073709551615
                """, profileOf(true, "a\nb\u001b[2J%d").toTable());
    }

    @Test
    void theTableWarnsOfUnsteadyClocks() {
        assertTrue(profileOf(false, "work").toTable().contains("may not have been steady"));
    }

    @Test
    void aCounterThatWasNotAskedForHasNoValue() {
        Profile.Sample sample = profileOf(true, "work").samples().getFirst();

        assertThrows(IllegalArgumentException.class, () -> sample.value(new PerfCounter(6, 0, 5)));
    }

    private static Profile profileOf(boolean steadyClocks, String... names) {
        List<Profile.Sample> samples = Stream.of(names)
                .map(name -> new Profile.Sample(name, 5, Map.of(COUNTER, -1L)))
                .toList();
        return new Profile(List.of(COUNTER), samples, 2, steadyClocks);
    }
}
