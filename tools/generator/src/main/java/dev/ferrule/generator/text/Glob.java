package dev.ferrule.generator.text;

import java.util.Arrays;
import java.util.List;

/** A pattern in which {@code *} matches any text and {@code |} separates choices. It never backtracks. */
public record Glob(List<List<String>> choices) {
    public static Glob of(String pattern) {
        return new Glob(Arrays.stream(pattern.split("\\|", -1))
                .map(choice -> List.of(choice.split("\\*", -1)))
                .toList());
    }

    public boolean matches(String name) {
        for (List<String> pieces : choices) {
            if (matches(pieces, name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean matches(List<String> pieces, String name) {
        if (pieces.size() == 1) {
            return name.equals(pieces.getFirst());
        }
        if (!name.startsWith(pieces.getFirst()) || !name.endsWith(pieces.getLast())) {
            return false;
        }
        int at = pieces.getFirst().length();
        for (String piece : pieces.subList(1, pieces.size() - 1)) {
            int found = name.indexOf(piece, at);
            if (found < 0) {
                return false;
            }
            at = found + piece.length();
        }
        return at <= name.length() - pieces.getLast().length();
    }
}
