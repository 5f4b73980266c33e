package dev.ferrule.examples.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The demo, run as a user runs it: in a process of its own. */
record DemoRun(int status, String out, String err) {
    private static final Pattern STACK_TRACE = Pattern.compile("Exception|\\tat ");

    static DemoRun in(Path folder, String... arguments) throws IOException, InterruptedException {
        return in(folder, List.of(), Map.of(), arguments);
    }

    static DemoRun in(Path folder, List<String> jvmOptions, Map<String, String> environment, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Demo.class.getName()));
        command.addAll(List.of(arguments));
        Path err = folder.resolve("stderr.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new DemoRun(process.waitFor(), out, Files.readString(err));
    }

    DemoRun assertSucceeded() {
        assertEquals(0, status, this::toString);
        assertEquals("", err);
        return this;
    }

    /** Each part is a regular expression. */
    DemoRun assertPrints(String... parts) {
        for (String part : parts) {
            assertTrue(Pattern.compile(part).matcher(out).find(), () -> "no \"" + part + "\" in:\n" + out);
        }
        return this;
    }

    DemoRun assertFailedWith(String... parts) {
        assertEquals(1, status, this::toString);
        for (String part : parts) {
            assertTrue(err.contains(part), () -> "no \"" + part + "\" in the errors of:\n" + this);
        }
        assertFalse(STACK_TRACE.matcher(err).find(), err);
        return this;
    }
}
