package dev.ferrule.vulkan.profiler;

import static java.util.stream.Collectors.joining;

import dev.ferrule.vulkan.internal.profiling.Resources;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in report.html, whose script draws the timeline from the trace. */
final class HtmlPage {
    private static final Pattern HOLE = Pattern.compile("\\{\\{(\\w+)}}");

    private HtmlPage() {}

    static String of(String trace, StatisticsRows rows, String note) {
        Map<String, String> parts = Map.of(
                "trace", trace,
                "note", escaped(note),
                "titles", row("th", rows.titles()),
                "rows", rows.cells().stream().map(cells -> row("td", cells)).collect(joining("\n")));
        // One pass, so that a name which looks like a hole is not filled in.
        return HOLE.matcher(Resources.text(HtmlPage.class, "report.html"))
                .replaceAll(hole -> Matcher.quoteReplacement(Objects.requireNonNull(parts.get(hole.group(1)))));
    }

    private static String row(String tag, List<String> cells) {
        return cells.stream()
                .map(cell -> "<" + tag + ">" + escaped(cell) + "</" + tag + ">")
                .collect(joining("", "<tr>", "</tr>"));
    }

    private static String escaped(String text) {
        return text.codePoints()
                .mapToObj(c -> c < ' ' || c > '~' || "<>&\"'".indexOf(c) >= 0 ? "&#" + c + ";" : Character.toString(c))
                .collect(joining());
    }
}
