package dev.ferrule.migrate;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's text before and after the migration. A new file has no text before. */
record Change(Path path, @Nullable String before, String after) {
    private static final Pattern AFTER_LINE_FEED = Pattern.compile("(?<=\n)");
    private static final int CONTEXT_LINES = 3;

    boolean isNewFile() {
        return before == null;
    }

    /** Returns a diff that {@code patch -p0 --binary} accepts. */
    String unifiedDiff() {
        List<String> old = before == null ? List.of() : lines(before);
        // The tab tells patch where a name with spaces ends.
        String name = path.toString().replace(File.separatorChar, '/') + "\t";
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                isNewFile() ? "/dev/null" : name, name, old, DiffUtils.diff(old, lines(after)), CONTEXT_LINES);

        var text = new StringBuilder(diff.get(0) + "\n" + diff.get(1) + "\n");
        for (String line : diff.subList(2, diff.size())) {
            if (line.startsWith("@@")) {
                text.append(isNewFile() ? line.replace("-1,0", "-0,0") : line).append('\n');
            } else {
                text.append(line).append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
            }
        }
        return text.toString();
    }

    private static List<String> lines(String text) {
        return AFTER_LINE_FEED.splitAsStream(text).toList();
    }
}
