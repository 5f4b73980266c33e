package dev.ferrule.generator.emit;

import dev.ferrule.generator.resolve.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Prints the class through which a package's functions check their struct arguments, out of line. */
final class ArgumentChecks {
    /** The site of the check inside a printed method. */
    static final StructChecks.Site ELEMENT = new StructChecks.Site("holder", "struct", "mode", "domain");

    private static final String CLASS = "ArgumentChecks";

    private static final String ENTRY = """
        static void check${type}Apart(Owner holder, long first, long count, int mode, Domain domain) {
            Slow.check${type}(holder, first, count, mode, domain);
        }
        """;

    private static final String WALK = """
        static void check${type}(Owner holder, long first, long count, int mode, Domain domain) {
            for (long struct = first; count-- > 0; struct += ${type}.SIZEOF) {
                ${check}
            }
        }
        """;

    /** By package, then by the struct's class. */
    private final Map<String, Map<String, String>> checks = new TreeMap<>();

    /**
     * The statement that checks an array of structs.
     *
     * @param check the statement that checks one, at {@link #ELEMENT}
     */
    String call(ClassName type, String check, StructChecks.Site site, String count, String from) {
        checks.computeIfAbsent(from, _ -> new TreeMap<>()).put(type.simpleName(), check);
        return CLASS + ".check" + type + "Apart("
                + String.join(", ", site.owner(), site.address(), count, site.mode(), site.domain()) + ");";
    }

    void print(Sources sources) {
        checks.forEach((packageName, byType) -> {
            List<String> entries = new ArrayList<>();
            List<String> walks = new ArrayList<>();
            byType.forEach((type, check) -> {
                entries.add(Template.fill(ENTRY, Map.of("type", type)));
                walks.add(Template.fill(WALK, Map.of("type", type, "check", check)));
            });
            entries.add(Template.block(
                    "@SuppressWarnings(\"serial\")\nprivate static final class Slow extends Apart",
                    String.join("\n", walks).strip()));
            sources.add(
                    new ClassName(packageName, CLASS),
                    "/** Starts the checks of struct arguments, which would use up their callers' inlining budget. */\n"
                            + "final class " + CLASS,
                    entries);
        });
    }
}
