package dev.ferrule.generator.text;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Applies {@code on} rules to declarations, before they are turned into the model. */
final class Rules {
    private Rules() {}

    static void apply(Line rule, Collection<Line> declarations) {
        if (rule.words.size() != 3) {
            throw rule.error("a rule is \"on KIND PATTERN\", with no spaces in the pattern.");
        }
        String kind = rule.words.get(1);
        List<Line> ofKind = declarations.stream()
                .filter(line -> line.keyword().equals(kind) || (kind.equals("struct") && isStructLike(line)))
                .toList();
        String pattern = rule.name();
        int dot = kind.equals("package") ? -1 : pattern.indexOf('.');
        if (dot >= 0) {
            List<Line> parents = matching(rule, pattern.substring(0, dot), "", ofKind);
            annotate(rule, pattern.substring(dot + 1), descendants(parents));
        } else {
            annotate(rule, pattern, ofKind);
        }
    }

    private static boolean isStructLike(Line line) {
        return line.keyword().equals("union") || line.keyword().equals("alias");
    }

    private static void annotate(Line rule, String pattern, List<Line> candidates) {
        if (!rule.value.isEmpty()) {
            throw rule.error("a rule cannot have a value. Declare the constant anew in a .rules file.");
        }
        List<Line> matches = matching(rule, pattern, rule.type, candidates);
        for (Line match : matches) {
            Attributes attributes = match.attributes;
            for (Attr removed : rule.removals) {
                attributes = attributes.without(removed);
            }
            for (Map.Entry<Attr, String> added : rule.attributes.asMap().entrySet()) {
                attributes = attributes.with(added.getKey(), added.getValue());
            }
            match.attributes = attributes;
        }
        for (Line child : rule.children) {
            if (child.words.size() != 1) {
                throw child.error("a pattern has no spaces.");
            }
            annotate(child, child.name(), descendants(matches));
        }
    }

    private static List<Line> matching(Line rule, String pattern, String type, List<Line> candidates) {
        Glob glob = Glob.of(pattern);
        String wanted = type.replace(" ", "");
        List<Line> matches = candidates.stream()
                .filter(line -> glob.matches(line.name()))
                .filter(line -> wanted.isEmpty() || line.type.replace(" ", "").equals(wanted))
                .toList();
        if (matches.isEmpty()) {
            throw rule.error("nothing matches " + pattern + (type.isEmpty() ? "" : ": " + type)
                    + ". Correct the rule, or remove it.");
        }
        return matches;
    }

    private static List<Line> descendants(List<Line> parents) {
        List<Line> all = new ArrayList<>();
        for (Line parent : parents) {
            all.addAll(parent.children);
            all.addAll(descendants(parent.children));
        }
        return all;
    }
}
