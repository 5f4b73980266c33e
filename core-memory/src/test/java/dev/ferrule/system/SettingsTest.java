package dev.ferrule.system;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memAllocPointer;
import static dev.ferrule.system.MemoryUtil.nmemFree;
import static dev.ferrule.testing.ChildJvm.NATIVE_ACCESS;
import static dev.ferrule.testing.Refusals.assertMentions;
import static dev.ferrule.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ferrule.testing.ChildJvm;
import dev.ferrule.testing.Routine;
import org.junit.jupiter.api.Test;

/** What the JVM's options change. */
class SettingsTest {
    static final class Overflows {
        public static void main(String[] args) {
            stackPush().malloc(3000);
            System.out.println("3000 fit");
            stackPush().malloc(3000);
        }
    }

    static final class Leaks {
        public static void main(String[] args) {
            memAlloc(123);
            new Routine((first, second) -> 0).address();
            stackPush();
            nmemFree(memAllocPointer(7).address());
        }
    }

    @Test
    void ceilingAndFirstChunkCanBeSet() throws Exception {
        ChildJvm run = ChildJvm.run(
                Overflows.class, NATIVE_ACCESS, "-Dferrule.stack.size=100", "-Dferrule.stack.ceiling=4096");

        assertMentions(run.output(), "3000 fit", "OutOfMemoryError", "depth 2", "4096");
    }

    @Test
    void badSizeNamesTheProperty() throws Exception {
        assertMentions(
                ChildJvm.run(Overflows.class, NATIVE_ACCESS, "-Dferrule.stack.ceiling=big")
                        .output(),
                "-Dferrule.stack.ceiling=big",
                "number of bytes");
    }

    @Test
    void deniedNativeAccessNamesTheFlag() throws Exception {
        assertMentions(
                ChildJvm.run(Overflows.class).output().lines().findFirst().orElseThrow(), NATIVE_ACCESS);
        assertMentions(ChildJvm.run(Leaks.class).output().lines().findFirst().orElseThrow(), NATIVE_ACCESS);
    }

    @Test
    void debugModeReportsEachLeakAtExit() throws Exception {
        ChildJvm run = ChildJvm.run(Leaks.class, NATIVE_ACCESS, "-Dferrule.debug=true");

        assertEquals(0, run.exitCode(), run.output());
        assertMentions(run.output(), "123 bytes", "Routine callback was never freed", "never popped");
        assertEquals(
                3, run.output().lines().filter(line -> line.contains("Leak:")).count(), run.output());
        assertEquals(
                3,
                run.output().lines().filter(line -> line.contains("Leaks.main")).count(),
                run.output());
    }

    @Test
    void leaksCannotBeAskedForOutsideDebugMode() {
        assertFalse(MemoryDebug.isEnabled());
        assertRefused(IllegalStateException.class, MemoryDebug::leaks, "-Dferrule.debug=true");
    }
}
