package dev.ferrule.testsupport;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Adds a line for each skipped test or class to the file in {@code FERRULE_SKIP_REPORT}, which {@code ./dev} sums up. */
public final class SkipReport implements TestExecutionListener {
    /** For the service loader. */
    public SkipReport() {}

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        add(reason);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            add(result.getThrowable().map(Throwable::getMessage).orElse("no reason was given"));
        }
    }

    private static synchronized void add(String reason) {
        String report = System.getenv("FERRULE_SKIP_REPORT");
        if (report == null) {
            return;
        }
        String line = Path.of("").toAbsolutePath().getFileName() + ": "
                + reason.replace("Assumption failed: ", "").lines().findFirst().orElse("");
        try {
            Files.write(Path.of(report), List.of(line), CREATE, APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
