package dev.ferrule.generator.text;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Splits text into a tree of lines. */
final class LineReader {
    static final int MAX_DEPTH = 16;
    private static final Map<String, Attr> ATTRS =
            Arrays.stream(Attr.values()).collect(Collectors.toUnmodifiableMap(Attr::key, attr -> attr));

    private final String text;
    private final Origin origin;
    private int at;

    private LineReader(String text, Origin origin) {
        this.text = text;
        this.origin = origin;
    }

    static List<Line> read(String file, String text) {
        List<Line> top = new ArrayList<>();
        List<Line> open = new ArrayList<>();
        List<String> rows = text.replace("\uFEFF", "").lines().toList();
        int next = 0;
        while (next < rows.size()) {
            Origin origin = new Origin(file, next + 1);
            StringBuilder joined = new StringBuilder(rows.get(next++).stripTrailing());
            while (!joined.isEmpty() && joined.charAt(joined.length() - 1) == '\\' && next < rows.size()) {
                joined.setLength(joined.length() - 1);
                joined.append(rows.get(next++).strip());
            }
            String row = joined.toString();
            String content = row.stripLeading();
            if (content.isEmpty() || content.startsWith("#")) {
                continue;
            }
            int depth = depthOf(row.substring(0, row.length() - content.length()), open.size(), origin);
            Line line = new LineReader(content, origin).line();
            open.subList(depth, open.size()).clear();
            (depth == 0 ? top : open.getLast().children).add(line);
            open.add(line);
        }
        return top;
    }

    private static int depthOf(String indent, int deepestAllowed, Origin origin) {
        int depth = indent.length() / 2;
        if (!indent.equals("  ".repeat(depth)) || depth > deepestAllowed) {
            throw origin.error("bad indentation. Indent by two spaces under the line that this one belongs to.");
        }
        if (depth > MAX_DEPTH) {
            throw origin.error("nested more than " + MAX_DEPTH + " deep. Give the inner struct a name of its own.");
        }
        return depth;
    }

    private Line line() {
        String head = until(":=@#");
        if (head.isEmpty()) {
            throw origin.error("a line must start with a keyword or a name.");
        }
        String type = accept(':') ? until("=@#") : "";
        String value = accept('=') ? constantValue() : "";
        Attributes attributes = Attributes.at(origin);
        Set<Attr> removals = EnumSet.noneOf(Attr.class);
        while (accept('@')) {
            boolean removal = accept('-');
            String key = until("= \t");
            Attr attr = ATTRS.get(key);
            if (attr == null) {
                throw origin.error("unknown attribute @" + key + ". docs/descriptions.md lists them.");
            }
            if (removal) {
                removals.add(attr);
            } else {
                attributes = attributes.with(attr, attributeValue(attr));
            }
        }
        if (!accept('#') && at < text.length()) {
            throw origin.error("unexpected \"" + text.substring(at) + "\". Quote a value that has spaces.");
        }
        return new Line(List.of(head.split("\\s+", -1)), type, value, attributes, removals);
    }

    private String constantValue() {
        if (!accept('"')) {
            return until("@#");
        }
        int start = at - 1;
        quoted();
        return text.substring(start, at);
    }

    private String attributeValue(Attr attr) {
        String value = !accept('=') ? "" : accept('"') ? quoted() : until(" \t");
        if (value.isEmpty() ? attr.needsValue() : !attr.takesValue()) {
            throw origin.error("@" + attr.key() + (value.isEmpty() ? " needs a value." : " takes no value."));
        }
        return value;
    }

    private String quoted() {
        StringBuilder value = new StringBuilder();
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '"') {
                return value.toString();
            }
            value.append(c == '\\' && at < text.length() ? text.charAt(at++) : c);
        }
        throw origin.error("a quote is never closed.");
    }

    private String until(String stops) {
        int start = at;
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return text.substring(start, at).strip();
    }

    private boolean accept(char expected) {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        boolean found = at < text.length() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }
}
