package dev.ferrule.generator.emit;

import static dev.ferrule.generator.emit.Template.fill;
import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints the class that gives the name of each enum value and flag. Flags need a {@code FlagNames} beside it. */
record EnumNames(Api api, Sources sources) {
    /** A C name as a method's: {@code VkFormat} gives {@code format}, and {@code vkGetFoos} gives {@code getFoos}. */
    static String methodName(String cName) {
        String rest = cName.replaceFirst("^[Vv]k", "");
        return Character.toLowerCase(rest.charAt(0)) + rest.substring(1);
    }

    void print(ClassName name) {
        String methods = api.all(Decl.Enumeration.class).stream()
                .filter(type -> !type.enumerators().isEmpty())
                .map(type -> type.has(Attr.FLAGS) ? flags(type) : values(type))
                .collect(joining("\n"));
        String doc = """
                The names of enum values and flags, for messages and logs. Each type has a method named like it,
                less any {@code Vk}. A value that is newer than this binding is spelled as a number.""";
        String unknown = """
                private static String unknown(String type, int value) {
                    return type + "(" + value + ")";
                }""";
        sources.add(
                name,
                Docs.comment(doc) + "public final class " + name,
                List.of("private " + name + "() {}", methods, unknown));
    }

    private String values(Decl.Enumeration type) {
        String cases = namesByValue(type).entrySet().stream()
                .map(entry -> "case " + entry.getKey().intValue() + " -> \"" + entry.getValue() + "\";")
                .collect(joining("\n        "));
        return fill("""
                /** {@return the name of a {@code ${type}}} */
                public static String ${method}(int value) {
                    return switch (value) {
                        ${cases}
                        default -> unknown("${type}", value);
                    };
                }
                """, Map.of("type", type.name(), "method", methodName(type.name()), "cases", cases));
    }

    private String flags(Decl.Enumeration type) {
        Map<Long, String> names = namesByValue(type);
        String maskType = type.name().replace("FlagBits", "Flags");
        boolean wide = type.type().equals(CType.named("uint64_t"));
        return fill(
                """
                /** {@return the names in a {@code ${type}}, joined by {@code " | "}} */
                public static String ${method}(${java} mask) {
                    return FlagNames.spell(${mask}, new long[] {${values}},
                            ${names});
                }
                """,
                Map.of(
                        "type",
                        maskType,
                        "method",
                        methodName(maskType),
                        "java",
                        wide ? "long" : "int",
                        "mask",
                        wide ? "mask" : "Integer.toUnsignedLong(mask)",
                        "values",
                        names.keySet().stream().map("0x%XL"::formatted).collect(joining(", ")),
                        "names",
                        names.values().stream().collect(joining("\",\n            \"", "\"", "\""))));
    }

    private Map<Long, String> namesByValue(Decl.Enumeration type) {
        Map<Long, String> names = new LinkedHashMap<>();
        for (Decl.Enumerator enumerator : type.enumerators()) {
            boolean alias = api.constants().find(enumerator.value()).isPresent();
            if (!alias) {
                names.putIfAbsent(api.constants().integer(enumerator.value(), type), enumerator.name());
            }
        }
        return names;
    }
}
