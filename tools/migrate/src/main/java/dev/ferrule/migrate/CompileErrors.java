package dev.ferrule.migrate;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import dev.ferrule.migrate.Program.Problem;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Turns the errors that javac finds in the migrated sources into notes. This catches every break
 * that no pass foresaw. Errors that were there before and concern neither library are left out.
 */
final class CompileErrors {
    private static final Pattern MISSING_PACKAGE = Pattern.compile("package (\\S+) does not exist");
    private static final Pattern MISSING_SYMBOL =
            Pattern.compile("(?:symbol: +(?:static |method |variable |class )*|^(?=\\w+ is not public))(\\w+)");
    private static final Pattern MISMATCH = Pattern.compile("(\\S+) cannot be converted to ([^\\s)]+)");

    private CompileErrors() {}

    static void explain(Program original, Program migrated, Catalog catalog, Outcome outcome) {
        Set<List<Object>> old = new HashSet<>();
        original.problems().forEach(problem -> old.add(List.of(problem.file(), problem.message())));
        Map<Path, Unit> units = new HashMap<>();
        migrated.units().forEach(unit -> units.put(unit.file().path(), unit));

        for (Problem problem : migrated.problems()) {
            Matcher missingPackage = MISSING_PACKAGE.matcher(problem.message());
            boolean isNew = !old.contains(List.of(problem.file(), problem.message()));
            if (missingPackage.matches() && !isNew) {
                // javac takes an unresolved class before a dot for a package.
                if (Character.isLowerCase(missingPackage.group(1).charAt(0))) {
                    outcome.unknownPackages().add(missingPackage.group(1).replaceFirst("\\.[A-Z].*", ""));
                }
            } else if (isNew
                    || concernsLibraries(problem, Objects.requireNonNull(units.get(problem.file())), catalog)) {
                outcome.notes().add(new Note(problem.file(), problem.line(), advice(problem)));
            }
        }
    }

    private static boolean concernsLibraries(Problem problem, Unit unit, Catalog catalog) {
        // The location may be the user's own class, in a package of any name.
        String message = problem.message().replace("location: class " + unit.packageName() + ".", "");
        if (message.contains(Catalog.LWJGL) || message.contains(Catalog.FERRULE)) {
            return true;
        }
        if (problem.code().startsWith("compiler.err.cant.resolve")) {
            return missingSymbol(problem)
                    .filter(symbol -> wasImported(symbol, unit, catalog))
                    .isPresent();
        }
        // As when a constant was an int in LWJGL 3.3, and is now a long.
        return problem.code().equals("compiler.err.prob.found.req")
                && unit.nodes().stream()
                        .filter(node -> unit.start(node.getLeaf()) >= problem.start()
                                && unit.end(node.getLeaf()) <= problem.end())
                        .anyMatch(node -> isFromLibraries(unit.element(node), catalog));
    }

    private static boolean isFromLibraries(@Nullable Element used, Catalog catalog) {
        if (used == null || catalog.sourceOf(used) != null) {
            return false;
        }
        String owner = String.valueOf(used.getEnclosingElement());
        return Catalog.isLwjgl(owner) || owner.startsWith(Catalog.FERRULE);
    }

    /** Tells whether a static import gave the file this member before it moved. */
    private static boolean wasImported(String member, Unit unit, Catalog catalog) {
        return unit.tree().getImports().stream()
                .filter(ImportTree::isStatic)
                .map(line -> ((MemberSelectTree) line.getQualifiedIdentifier())
                        .getExpression()
                        .toString())
                .filter(type -> type.startsWith(Catalog.FERRULE))
                .anyMatch(type -> catalog.hasMember(type.replace(Catalog.FERRULE, Catalog.LWJGL), member));
    }

    private static Optional<String> missingSymbol(Problem problem) {
        return MISSING_SYMBOL.matcher(problem.message()).results().findFirst().map(found -> found.group(1));
    }

    private static String advice(Problem problem) {
        if (problem.message().contains("lossy conversion from long to int")) {
            return "this value is a long in Ferrule, as in LWJGL 3.4. Widen its target to long, or cast it to int.";
        }
        Matcher mismatch = MISMATCH.matcher(problem.message());
        if (mismatch.find()) {
            String from = mismatch.group(1);
            String to = mismatch.group(2);
            if (from.contains(Catalog.LWJGL) && to.contains(Catalog.FERRULE)) {
                return "LWJGL's " + from + " is used as Ferrule's " + to + ". Declare the target as "
                        + to.replace(Catalog.FERRULE, Catalog.LWJGL) + ", or pass its address().";
            }
            if (from.contains(Catalog.FERRULE) && to.contains(Catalog.LWJGL)) {
                return "Ferrule's " + from + " is used as LWJGL's " + to + ". "
                        + (to.equals(Catalog.MEMORY_STACK)
                                ? "Open a frame for it: try (var lwjglStack = " + to + ".stackPush())."
                                : "Make one of LWJGL's over the same address(), or create the value with LWJGL.");
            }
        }
        return missingSymbol(problem)
                .flatMap(LeftOutMembers::advice)
                .orElseGet(() -> "this does not compile (" + problem.summary() + "). Ferrule has the API of LWJGL 3.4;"
                        + " docs/migration.md lists what differs.");
    }
}
