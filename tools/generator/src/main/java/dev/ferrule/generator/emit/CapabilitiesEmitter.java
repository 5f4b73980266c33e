package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prints a class that says which versions and extensions are there, and holds their functions' addresses. */
record CapabilitiesEmitter(Api api, Sources sources) {
    /** The flags that bring each function. */
    static Map<String, Set<String>> flagsByFunction(List<Decl.Capabilities> tables) {
        Map<String, Set<String>> flags = new LinkedHashMap<>();
        for (Decl.Capabilities table : tables) {
            for (Decl.Flag flag : table.flags()) {
                flag.functions()
                        .forEach(name -> flags.computeIfAbsent(name, _ -> new LinkedHashSet<>())
                                .add(flag.name()));
            }
        }
        return flags;
    }

    /** A flag as an error message names it. */
    static String remedy(String flag) {
        return flag.replaceFirst("^_", "").replaceFirst("^Vulkan(\\d)(\\d)$", "Vulkan $1.$2");
    }

    void capabilities(Decl.Capabilities decl) {
        ClassName name = api.className(decl);
        List<String> fields = new ArrayList<>();
        List<String> assignments = new ArrayList<>();
        List<String> extras = decl.attributes().list(Attr.FIELDS);
        for (String extra : extras) {
            String field = extra.substring(extra.lastIndexOf(' ') + 1);
            fields.add("/** The {@code " + field + "} that this was made for. */\npublic final " + extra + ";");
            assignments.add("this." + field + " = " + field + ";");
        }
        for (Decl.Flag flag : decl.flags()) {
            if (flag.name().startsWith("_")) {
                assignments.add("boolean " + flag.name() + " = enabled.contains("
                        + Template.quote(flag.name().substring(1)) + ");");
                continue;
            }
            fields.add("/** Whether {@code " + flag.name() + "} can be used. */\npublic final boolean " + flag.name()
                    + ";");
            assignments.add(flag.name() + " = enabled.contains(" + Template.quote(flag.name()) + ");");
        }
        flagsByFunction(List.of(decl)).forEach((function, flags) -> {
            fields.add("/** The address of {@code " + function + "}, or 0. */\npublic final long " + function + ";");
            assignments.add(function + " = " + String.join(" || ", flags) + " ? lookup.applyAsLong("
                    + Template.quote(function) + ") : 0L;");
        });
        String constructor = name + "(ToLongFunction<String> lookup, Set<String> enabled"
                + extras.stream().map(extra -> ", " + extra).collect(joining()) + ")";
        sources.add(
                name,
                "/** The versions and extensions that can be used, and their functions' addresses. */\npublic class "
                        + name,
                List.of(String.join("\n", fields), Template.block(constructor, String.join("\n", assignments))));
    }
}
