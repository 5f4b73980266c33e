package dev.ferrule.migrate;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to one file, placed by its syntax tree. Every other character stays as it is. */
final class Edits {
    private record Edit(int start, int end, String text) {}

    // An insertion goes before a replacement at the same place, and a wide replacement before those inside it.
    private static final Comparator<Edit> IN_ORDER = Comparator.comparingInt(Edit::start)
            .thenComparingInt(edit -> edit.start() == edit.end() ? Integer.MIN_VALUE : -edit.end());

    private final Unit unit;
    private final List<Edit> edits = new ArrayList<>();

    Edits(Unit unit) {
        this.unit = unit;
    }

    /** Replaces a node. Edits inside it are dropped. */
    void replace(Tree node, String text) {
        edits.add(new Edit(unit.start(node), unit.end(node), text));
    }

    /** Replaces the identifier that a node ends with. */
    void replaceLastName(Tree node, String text) {
        String source = unit.file().text();
        int start = unit.end(node);
        // A backslash can only be part of a Unicode escape here.
        while (Character.isJavaIdentifierPart(source.charAt(start - 1)) || source.charAt(start - 1) == '\\') {
            start--;
        }
        edits.add(new Edit(start, unit.end(node), text));
    }

    void insert(int offset, String text) {
        edits.add(new Edit(offset, offset, text));
    }

    void wrapInCall(Tree node, String method) {
        insert(unit.start(node), method + "(");
        insert(unit.end(node), ")");
    }

    /** Puts a line in front of a declaration, with the same indentation. */
    void insertLineBefore(Tree node, String line) {
        insert(unit.start(node), line + unit.file().lineEnd() + indentation(node));
    }

    /** Removes a declaration, and its line too if nothing else is on it. */
    void remove(Tree node) {
        String source = unit.file().text();
        String lineEnd = unit.file().lineEnd();
        int lineStart = unit.start(node) - indentation(node).length();
        if (source.startsWith(lineEnd, lineStart - lineEnd.length()) && source.startsWith(lineEnd, unit.end(node))) {
            edits.add(new Edit(lineStart, unit.end(node) + lineEnd.length(), ""));
        } else {
            replace(node, "");
        }
    }

    SourceFile apply() {
        String source = unit.file().text();
        var result = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits.stream().sorted(IN_ORDER).toList()) {
            if (edit.start() >= copied) {
                result.append(source, copied, edit.start()).append(edit.text());
                copied = edit.end();
            }
        }
        return new SourceFile(
                unit.file().path(),
                result.append(source, copied, source.length()).toString());
    }

    private String indentation(Tree node) {
        String source = unit.file().text();
        int start = unit.start(node);
        while (start > 0 && (source.charAt(start - 1) == ' ' || source.charAt(start - 1) == '\t')) {
            start--;
        }
        return source.substring(start, unit.start(node));
    }
}
