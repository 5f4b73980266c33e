package dev.ferrule.system;

import static dev.ferrule.testing.Refusals.assertMentions;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.system.Platform.Architecture;
import dev.ferrule.testing.ChildJvm;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlatformTest {
    static final class Asks {
        public static void main(String[] args) {
            System.out.println("current: " + current());
            Platform.getArchitecture();
        }
    }

    private static List<Architecture> current() {
        return Stream.of(Architecture.values()).filter(Architecture::isCurrent).toList();
    }

    @Test
    void oneArchitectureIsCurrent() {
        assertEquals(List.of(Platform.getArchitecture()), current());
    }

    @Test
    void noneIsCurrentOnAnUnlistedProcessor() throws Exception {
        assertMentions(ChildJvm.run(Asks.class, "-Dos.arch=s390x").output(), "current: []", "processor s390x");
    }
}
