package dev.ferrule.migrate;

import java.nio.file.Path;
import java.util.Comparator;

/** Something to tell the user about a line, or about the whole file if the line is 0. */
record Note(Path file, long line, String message) {
    static final Comparator<Note> BY_PLACE = Comparator.comparing(Note::file).thenComparingLong(Note::line);

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
