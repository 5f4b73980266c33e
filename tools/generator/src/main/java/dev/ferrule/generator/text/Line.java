package dev.ferrule.generator.text;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.DescriptionException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One line and those indented under it, split into parts. Absent parts are empty. Rules change the attributes. */
final class Line {
    final List<String> words;
    final String type;
    final String value;
    final Set<Attr> removals;
    final List<Line> children = new ArrayList<>();
    Attributes attributes;

    Line(List<String> words, String type, String value, Attributes attributes, Set<Attr> removals) {
        this.words = words;
        this.type = type;
        this.value = value;
        this.attributes = attributes;
        this.removals = removals;
    }

    String keyword() {
        return words.getFirst();
    }

    String name() {
        return words.getLast();
    }

    DescriptionException error(String problem) {
        return attributes.origin().error(problem);
    }
}
