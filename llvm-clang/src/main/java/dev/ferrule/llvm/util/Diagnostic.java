package dev.ferrule.llvm.util;

import java.util.List;
import java.util.Locale;

/**
 * A message from Clang. It holds no native memory and outlives its translation unit.
 *
 * @param severity how bad it is
 * @param file the file's name, or empty for a message about the command line
 * @param line the line, from 1, or 0 where there is no file
 * @param column the column, counted as in {@link Location}
 * @param message the text, without place or severity
 * @param fixIts the edits that Clang suggests
 */
public record Diagnostic(Severity severity, String file, int line, int column, String message, List<FixIt> fixIts) {
    /** Copies the fix-its. */
    public Diagnostic {
        fixIts = List.copyOf(fixIts);
    }

    /** How bad a diagnostic is, mildest first. */
    public enum Severity {
        /** More about the diagnostic before it, or a remark. */
        NOTE,
        /** Suspicious but valid code. */
        WARNING,
        /** Invalid code. */
        ERROR,
        /** An error after which Clang reports no more, such as a missing header. */
        FATAL
    }

    /**
     * A suggested edit. It inserts where start and end are equal, and deletes where the replacement is empty.
     *
     * @param start the first byte to replace
     * @param end the first byte to keep
     * @param replacement the new text
     */
    public record FixIt(Location start, Location end, String replacement) {}

    /** {@return whether this is an error, fatal or not} */
    public boolean isError() {
        return severity == Severity.ERROR || severity == Severity.FATAL;
    }

    /** Returns the line that a compiler would print. */
    @Override
    public String toString() {
        String place = file.isEmpty() ? "" : file + ":" + line + ":" + column + ": ";
        return place + severity.name().toLowerCase(Locale.ROOT) + ": " + message;
    }
}
