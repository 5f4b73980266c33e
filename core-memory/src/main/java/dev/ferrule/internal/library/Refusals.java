package dev.ferrule.internal.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Why each file of a search did not load. Files that failed for one reason share a line. */
final class Refusals {
    private static final int MOST_NAMES_SHOWN = 4;

    private final Map<String, List<String>> filesByReason = new LinkedHashMap<>();

    /** A message that does not start with the file's name is kept as it is. */
    void add(String file, String message) {
        if (message.startsWith(file + ": ")) {
            // macOS repeats the name for each folder that it tried.
            String reason = message.substring(file.length() + 2).replace(file, "NAME");
            filesByReason.computeIfAbsent(reason, _ -> new ArrayList<>()).add(file);
        } else {
            filesByReason.putIfAbsent(message, new ArrayList<>());
        }
    }

    /** Each line comes after a line break and an indent. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        filesByReason.forEach((reason, files) -> text.append("\n  ")
                .append(files.isEmpty() ? "" : folded(files) + ": ")
                .append(reason));
        return text.toString();
    }

    private static String folded(List<String> files) {
        int hidden = files.size() - MOST_NAMES_SHOWN;
        return hidden <= 1
                ? String.join(", ", files)
                : String.join(", ", files.subList(0, MOST_NAMES_SHOWN)) + " and " + hidden + " more names";
    }
}
