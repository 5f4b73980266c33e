package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which names the versions and extensions require, and which classes hold them. */
final class Selection {
    private final Registry registry;
    private final Map<String, Set<String>> classes = new HashMap<>();

    Selection(Registry registry) {
        this.registry = registry;
        for (Feature feature : registry.features()) {
            for (String tag : List.of("type", "enum", "command")) {
                feature.required(tag).forEach(item -> add(item.name(), feature));
            }
        }
        registry.features().forEach(this::addDependencies);
    }

    boolean contains(String name) {
        return classes.containsKey(name);
    }

    List<XmlElement> of(Map<String, XmlElement> definitions) {
        return definitions.values().stream()
                .filter(element -> contains(element.name()))
                .toList();
    }

    /** The {@code @in} attribute of a constant, an enum or a function. */
    Attributes placeOf(String name) {
        return Attributes.NONE.with(Attr.IN, String.join(",", classes.getOrDefault(name, Set.of())));
    }

    private void add(String name, Feature feature) {
        classes.computeIfAbsent(name, _ -> new LinkedHashSet<>()).add(feature.className());
    }

    /** What no feature asks for by name belongs to the first one that uses it, as in the C headers. */
    private void addDependencies(Feature feature) {
        Deque<XmlElement> pending = new ArrayDeque<>();
        feature.required("type").forEach(type -> pending.add(Registry.lookUp(registry.types(), type.name(), type)));
        for (XmlElement command : feature.required("command")) {
            XmlElement declared = Registry.lookUp(registry.commands(), command.name(), command);
            pending.add(Registry.resolve(declared, registry.commands()));
        }
        while (!pending.isEmpty()) {
            XmlElement user = pending.pop();
            for (String name : namesUsedBy(user)) {
                if (!contains(name)) {
                    add(name, feature);
                    if (!registry.constants().containsKey(name)) {
                        pending.add(Registry.lookUp(registry.types(), name, user));
                    }
                }
            }
        }
    }

    private static Set<String> namesUsedBy(XmlElement user) {
        Set<String> names = new LinkedHashSet<>();
        List.of("alias", "requires", "bitvalues").forEach(key -> names.addAll(user.list(key)));
        user.children("type").forEach(type -> names.add(type.text()));
        for (String tag : List.of("proto", "member", "param")) {
            for (XmlElement field : Registry.applicable(user, tag)) {
                field.children("type").forEach(type -> names.add(type.text()));
                field.children("enum").forEach(length -> names.add(length.text()));
            }
        }
        return names;
    }
}
