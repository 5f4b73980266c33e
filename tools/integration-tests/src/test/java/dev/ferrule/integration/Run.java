package dev.ferrule.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** How a program ended. */
record Run(int status, String output, String errors) {
    private static final Duration LIMIT = Duration.ofMinutes(30);

    static Run of(Path folder, Map<String, String> environment, Object... command)
            throws IOException, InterruptedException {
        Path output = Files.createTempFile("ferrule", ".out");
        Path errors = Files.createTempFile("ferrule", ".err");
        try {
            ProcessBuilder builder = new ProcessBuilder(
                            Stream.of(command).map(Object::toString).toList())
                    .directory(folder.toFile())
                    .redirectOutput(output.toFile())
                    .redirectError(errors.toFile());
            // Those that ./dev passes are unknown to an older JDK.
            builder.environment().remove("MAVEN_OPTS");
            builder.environment().putAll(environment);
            Process process = builder.start();
            if (!process.waitFor(LIMIT)) {
                process.destroyForcibly();
                fail(builder.command() + " ran past " + LIMIT);
            }
            return new Run(process.exitValue(), Files.readString(output), Files.readString(errors));
        } finally {
            Files.delete(output);
            Files.delete(errors);
        }
    }

    Run assertSucceeded() {
        assertEquals(0, status, output + errors);
        return this;
    }
}
