package dev.ferrule.generator.emit;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Fills the named holes of a text block. */
final class Template {
    private Template() {}

    /** Replaces each <code>${name}</code>. A value is never searched for holes itself. */
    static String fill(String template, Map<String, ?> values) {
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (int open = template.indexOf("${"); open >= 0; open = template.indexOf("${", done)) {
            int close = template.indexOf('}', open);
            String hole = template.substring(open + 2, close);
            out.append(template, done, open).append(Objects.requireNonNull(values.get(hole), hole));
            done = close + 1;
        }
        return out.append(template, done, template.length()).toString();
    }

    /** Indents each line that is not blank by one level, and ends the text with a line break. */
    static String indent(String text) {
        StringBuilder out = new StringBuilder();
        text.lines()
                .forEach(line ->
                        out.append(line.isEmpty() ? "" : "    ").append(line).append('\n'));
        return out.toString();
    }

    /** A statement with a block, such as {@code if}. */
    static String block(String head, String body) {
        return head + " {\n" + indent(body) + "}";
    }

    /** A call's arguments in parentheses, a line for each if they are long. */
    static String arguments(List<String> arguments) {
        String oneLine = String.join(", ", arguments);
        return "(" + (oneLine.length() <= 70 ? oneLine : "\n        " + String.join(",\n        ", arguments)) + ")";
    }

    /** A Java string literal. */
    static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
