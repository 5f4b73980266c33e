package dev.ferrule.internal.library;

import static dev.ferrule.testing.ChildJvm.NATIVE_ACCESS;
import static dev.ferrule.testing.Refusals.assertMentions;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.testing.ChildJvm;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private record Present(String name, List<NativeLibrary> libraries) implements Binding {}

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    private boolean diagnose(NativeLibrary... libraries) {
        return Diagnosis.report(
                List.of(new Present("ferrule-fake", List.of(libraries))), new PrintStream(output, true, UTF_8));
    }

    @Test
    void showsVersionAndPath() {
        FakeLibrary library = new FakeLibrary();
        library.install("libfake.so", 3);

        assertTrue(diagnose(library));
        assertMentions(output.toString(UTF_8), "ferrule-fake", "Fake, version 3: /lib/libfake.so");
    }

    @Test
    void missingLibraryGetsItsRemedyAndTheRestAreStillTried() {
        FakeLibrary installed = new FakeLibrary();
        installed.install("libfake.so", 3);

        assertFalse(diagnose(new FakeLibrary(), installed));
        assertMentions(output.toString(UTF_8), "Install Fake.", "version 3");
    }

    @Test
    void commandFailsWithoutABinding() throws Exception {
        ChildJvm run = ChildJvm.run(Diagnosis.class, NATIVE_ACCESS);

        assertEquals(1, run.exitCode());
        assertMentions(run.output(), "No binding is present");
    }

    @Test
    void commandNamesTheMissingFlagWithoutAStackTrace() throws Exception {
        ChildJvm run = ChildJvm.run(Diagnosis.class);

        assertEquals(1, run.exitCode());
        assertMentions(run.output(), NATIVE_ACCESS);
        assertFalse(run.output().contains("\tat "), run.output());
    }
}
