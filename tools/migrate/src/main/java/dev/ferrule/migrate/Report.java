package dev.ferrule.migrate;

import java.io.PrintStream;
import java.util.Collection;
import java.util.List;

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
            out.println("Run again with --write to change " + files(changes) + ".");
        }
        section(
                "New, to join Ferrule to the parts of LWJGL that stay:",
                changes.stream().filter(Change::isNewFile).map(Change::path).toList());
        section("Left with LWJGL, as they serve only its own modules:", outcome.leftWithLwjgl());
        section("Skipped, and not counted in the build changes below:", sorted(skipped));
        section("To do by hand (the lines are those of the migrated files):", sorted(outcome.notes()));
        section(
                "Calls into these packages were not checked. If they take LWJGL's types, give their jars in --class-path:",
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

    private static List<Note> sorted(List<Note> notes) {
        return notes.stream().distinct().sorted(Note.BY_PLACE).toList();
    }

    private static String files(List<Change> changes) {
        return changes.size() + (changes.size() == 1 ? " file" : " files");
    }
}
