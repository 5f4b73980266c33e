package dev.ferrule.migrate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.PrintStream;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints what follows the diff. */
final class Report {
    private final PrintStream out;
    private final Libraries libraries;

    Report(PrintStream out, Libraries libraries) {
        this.out = out;
        this.libraries = libraries;
    }

    void print(Outcome outcome, List<Change> changes, List<Note> skipped, boolean written) {
        if (changes.isEmpty()) {
            out.println("Nothing to change.");
        } else if (written) {
            out.println("Wrote " + files(changes) + ".");
        } else {
            out.println();
            out.println("Run again with " + Caller.CURRENT.writeOption + " to change " + files(changes) + ".");
        }
        section(
                "New, to join Ferrule to the parts of LWJGL that stay:",
                changes.stream().filter(Change::isNewFile).map(Change::path).toList());
        section("Left with LWJGL, as they serve only its own modules:", outcome.leftWithLwjgl());
        section("Skipped, and not counted in the build changes below:", grouped(skipped));
        section("To do by hand (the lines are those of the migrated files):", grouped(outcome.notes()));
        section(
                "Calls into these packages were not checked. If they take LWJGL's types, "
                        + Caller.CURRENT.librariesRemedy + ":",
                outcome.unknownPackages());
        out.print(new BuildChanges(libraries, outcome.modules()).describe());
    }

    private void section(String heading, Collection<?> lines) {
        if (!lines.isEmpty()) {
            out.println();
            out.println(heading);
            lines.forEach(line -> out.println("  " + line));
        }
    }

    /** A message that repeats is printed once, over a line for each file. */
    private static List<String> grouped(List<Note> notes) {
        return groups(notes.stream().distinct().sorted(Note.BY_PLACE), Note::message)
                .map(same -> same.size() == 1
                        ? same.getFirst().toString()
                        : same.getFirst().message()
                                + groups(same.stream(), Note::file)
                                        .map(Report::places)
                                        .collect(joining()))
                .toList();
    }

    private static Stream<List<Note>> groups(Stream<Note> notes, Function<Note, Object> key) {
        return notes.collect(groupingBy(key, LinkedHashMap::new, toList())).values().stream();
    }

    private static String places(List<Note> inOneFile) {
        String lines = inOneFile.stream()
                .filter(note -> note.line() > 0)
                .map(note -> String.valueOf(note.line()))
                .collect(joining(", "));
        return System.lineSeparator() + "      " + inOneFile.getFirst().file() + (lines.isEmpty() ? "" : ":" + lines);
    }

    private static String files(List<Change> changes) {
        return changes.size() + (changes.size() == 1 ? " file" : " files");
    }
}
