package dev.ferrule.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.llvm.LLVMCore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a test that needs LLVM in a JVM that has none. */
class AbsentLibrariesTest {
    @TempDir
    Path folder;

    static final class NeedsLlvm {
        @Test
        void makesAContext() {
            long context = LLVMCore.LLVMContextCreate();
            assertTrue(context != 0);
            LLVMCore.LLVMContextDispose(context);
        }
    }

    private Run run(String allLibraries) throws Exception {
        return Run.of(
                folder,
                Map.of("FERRULE_ALL_LIBRARIES", allLibraries, "FERRULE_SKIP_REPORT", "skipped"),
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "--enable-native-access=ALL-UNNAMED",
                "-Dferrule.llvm.library=/absent",
                "--class-path=" + System.getProperty("java.class.path"),
                "org.junit.platform.console.ConsoleLauncher",
                "execute",
                "--include-engine=junit-jupiter",
                "--select-class=" + NeedsLlvm.class.getName());
    }

    @Test
    void theTestIsSkippedAndReported() throws Exception {
        run("").assertSucceeded();

        assertEquals(
                List.of(folder.getFileName() + ": LLVM is missing"), Files.readAllLines(folder.resolve("skipped")));
    }

    @Test
    void itFailsWhereEveryLibraryIsMeantToBe() throws Exception {
        Run run = run("1");

        assertEquals(1, run.status());
        assertTrue(run.output().contains("Cannot load LLVM"), run.output());
    }
}
