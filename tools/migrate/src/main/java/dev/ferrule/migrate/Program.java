package dev.ferrule.migrate;

import com.sun.source.util.JavacTask;
import java.nio.file.Path;
import java.util.List;

/** Files that javac has read together, and the errors that it found in them. */
record Program(JavacTask task, List<Unit> units, List<Problem> problems) {
    /** A compile error, between two offsets. The code is javac's key for its message. */
    record Problem(Path file, long line, long start, long end, String code, String message) {
        String summary() {
            return String.join(
                    "; ",
                    message.lines()
                            .limit(3)
                            .map(part -> part.strip().replaceAll(" +", " "))
                            .toList());
        }
    }
}
