package dev.ferrule.vulkan.amd;

import dev.ferrule.vulkan.internal.profiling.TextTable;
import java.util.List;
import java.util.regex.Pattern;

/** The text forms that both kinds of profile share. */
final class ProfileText {
    private static final Pattern SPREADSHEET_FORMULA = Pattern.compile("\\s*[=+@-]");
    private static final Pattern CSV_SYNTAX = Pattern.compile("[\",\r\n]");

    /** A sample, with the text of each counter's value. */
    record Row(String name, long nanoseconds, List<String> values) {}

    private ProfileText() {}

    static String table(List<String> counters, List<Row> samples, boolean steadyClocks) {
        TextTable table = new TextTable(2, List.of("Sample", "Figure", "Value"));
        for (Row sample : samples) {
            table.add(List.of(sample.name, "time (ns)", Long.toString(sample.nanoseconds)));
            for (int i = 0; i < counters.size(); i++) {
                table.add(List.of("", counters.get(i), sample.values.get(i)));
            }
        }
        return table + (steadyClocks ? "" : "The clocks may not have been steady, so times may vary between runs.\n");
    }

    static String csv(List<String> counters, List<Row> samples) {
        StringBuilder csv = new StringBuilder("sample,nanoseconds");
        counters.forEach(counter -> csv.append(',').append(csvText(counter)));
        csv.append("\r\n");
        for (Row sample : samples) {
            csv.append(csvText(sample.name)).append(',').append(sample.nanoseconds);
            sample.values.forEach(value -> csv.append(',').append(value));
            csv.append("\r\n");
        }
        return csv.toString();
    }

    private static String csvText(String name) {
        String text = SPREADSHEET_FORMULA.matcher(name).lookingAt() ? "'" + name : name;
        return CSV_SYNTAX.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
