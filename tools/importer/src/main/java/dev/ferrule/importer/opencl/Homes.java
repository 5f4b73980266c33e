package dev.ferrule.importer.opencl;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The classes that hold each constant or function. Features are added in the registry's order. */
final class Homes {
    private final Map<String, Set<String>> classes = new LinkedHashMap<>();

    void add(String name, Feature feature) {
        Set<String> homes = classes.computeIfAbsent(name, _ -> new LinkedHashSet<>());
        // A later version inherits it, and a second declaration would make static imports ambiguous.
        if (homes.isEmpty() || !feature.core()) {
            homes.add(feature.className());
        }
    }

    Set<String> names() {
        return classes.keySet();
    }

    /** The value of the {@code @in} attribute. */
    String of(String name) {
        return String.join(",", classes.getOrDefault(name, Set.of()));
    }
}
