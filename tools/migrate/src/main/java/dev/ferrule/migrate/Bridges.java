package dev.ferrule.migrate;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes the two classes that join the libraries into the user's own sources, so that no published
 * module depends on LWJGL. Each source root gets them in its topmost package.
 */
final class Bridges {
    static final String TWINS = "LwjglTwins";
    private static final String GLFW_VULKAN = "GLFWVulkan";

    private static final Comparator<Unit> TOPMOST_FIRST = Comparator.comparingLong((Unit unit) ->
                    unit.packageName().chars().filter(c -> c == '.').count())
            .thenComparing(Unit::packageName);

    private final Catalog catalog;
    private final Map<Path, Unit> topmostByRoot = new HashMap<>();
    private final Map<String, SourceFile> byClassName = new TreeMap<>();

    Bridges(Program program, Catalog catalog) {
        this.catalog = catalog;
        program.units().stream().sorted(TOPMOST_FIRST).forEach(unit -> topmostByRoot.putIfAbsent(unit.root(), unit));
    }

    /** Returns the qualified name of the class that stands in for LWJGL's {@code GLFWVulkan}. */
    String glfwVulkan(Unit user) {
        return bridge(user, GLFW_VULKAN);
    }

    /** Adds a method to {@code LwjglTwins} if it is missing, and returns that class's qualified name. */
    String twins(Unit user, TwinMethods.Method method) {
        String name = bridge(user, TWINS);
        byClassName.computeIfPresent(
                name, (_, file) -> file.text().contains(method.marker()) ? file : add(file, method));
        return name;
    }

    static boolean isTwins(Unit unit) {
        return unit.file().path().endsWith(TWINS + ".java");
    }

    Collection<SourceFile> files() {
        return byClassName.values();
    }

    private String bridge(Unit user, String simpleName) {
        Unit neighbour = topmostByRoot.getOrDefault(user.root(), user);
        String packageName = neighbour.packageName();
        Path folder = neighbour.file().path().resolveSibling("");
        // Nothing can be imported from the unnamed package.
        while (packageName.isEmpty() || isUsersOwn(packageName + "." + simpleName)) {
            packageName = packageName.isEmpty() ? "bridge" : packageName + ".bridge";
            folder = folder.resolve("bridge");
        }
        String name = packageName + "." + simpleName;
        if (!byClassName.containsKey(name)) {
            String text = Templates.fill(Templates.load(simpleName), Map.of("package", packageName));
            var fresh = new SourceFile(
                    folder.resolve(simpleName + ".java"),
                    text.replace("\n", user.file().lineEnd()));
            byClassName.put(
                    name,
                    catalog.find(name).map(catalog::sourceOf).map(Unit::file).orElse(fresh));
        }
        return name;
    }

    private boolean isUsersOwn(String className) {
        return catalog.find(className)
                .map(catalog::sourceOf)
                .filter(unit -> !catalog.isMigrated(unit))
                .isPresent();
    }

    private static SourceFile add(SourceFile file, TwinMethods.Method method) {
        String source = ("\n" + method.source()).replace("\n", file.lineEnd());
        return new SourceFile(
                file.path(),
                new StringBuilder(file.text())
                        .insert(file.text().lastIndexOf('}'), source)
                        .toString());
    }
}
