package dev.ferrule.examples.demo;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Prints text that may hold users' file names and source, without letting it steer the terminal. */
final class Terminal {
    private static final int MOST_LINES = 12;
    private static final int LONGEST_LINE = 600;

    private Terminal() {}

    static void heading(String title) {
        System.out.println("\n== " + printable(title));
    }

    static void line(String text) {
        System.out.println(printable(text));
    }

    static void warnings(List<?> warnings) {
        if (!warnings.isEmpty()) {
            System.out.println(shortened(warnings.stream().map(Object::toString).toList()));
        }
    }

    static void skipped(String causeAndRemedy) {
        System.out.println("\nskipped: " + printable(causeAndRemedy));
    }

    static void error(String message) {
        System.err.println("error: " + shortened(message.lines().toList()));
    }

    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private static String shortened(List<String> lines) {
        String first = lines.stream()
                .limit(MOST_LINES)
                .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
                .map(Terminal::printable)
                .collect(joining("\n"));
        return lines.size() > MOST_LINES ? first + "\n... and more" : first;
    }
}
