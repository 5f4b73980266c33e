package dev.ferrule.migrate;

import java.io.File;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The jars of Ferrule and LWJGL, and the modules in them. */
final class Libraries {
    private static final Pattern LWJGL_JAR = Pattern.compile("lwjgl(-[a-z]+)?-[0-9.]+\\.jar");

    private final List<Path> jars;
    private final Map<String, ModuleDescriptor> modules = new TreeMap<>();
    private final Map<String, String> moduleByPackage = new HashMap<>();

    private Libraries(List<Path> jars) {
        this.jars = jars;
        for (ModuleReference found : ModuleFinder.of(jars.toArray(Path[]::new)).findAll()) {
            ModuleDescriptor module = found.descriptor();
            modules.put(module.name(), module);
            module.packages().forEach(name -> moduleByPackage.put(name, module.name()));
        }
    }

    /** Takes Ferrule from the {@code ferrule.jars} property, and LWJGL from the class path. */
    static Libraries ofThisProcess() {
        List<Path> ferrule = Options.pathList(System.getProperty("ferrule.jars", ""));
        Stream<Path> lwjgl = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(Path::of)
                .filter(entry ->
                        LWJGL_JAR.matcher(String.valueOf(entry.getFileName())).matches());
        var libraries = new Libraries(Stream.concat(ferrule.stream(), lwjgl).toList());
        if (!libraries.has(Catalog.FERRULE) || !libraries.has(Catalog.LWJGL)) {
            throw new UsageException("Ferrule's jars must be in -Dferrule.jars and LWJGL's on the class path;"
                    + " ./dev migrate sets both");
        }
        return libraries;
    }

    List<Path> jars() {
        return jars;
    }

    Set<String> moduleNames() {
        return modules.keySet();
    }

    boolean has(String module) {
        return modules.containsKey(module);
    }

    Optional<String> moduleOf(String packageName) {
        return Optional.ofNullable(moduleByPackage.get(packageName));
    }

    String versionOf(String module) {
        return Optional.ofNullable(modules.get(module))
                .flatMap(ModuleDescriptor::rawVersion)
                .map(version -> version.replaceFirst("\\+.*", ""))
                .orElse("VERSION");
    }

    /** Returns the given modules and those that they require. */
    Set<String> withRequired(Set<String> names) {
        Set<String> all = new TreeSet<>(names);
        for (String name : names) {
            ModuleDescriptor module = modules.get(name);
            if (module != null) {
                module.requires().stream()
                        .filter(required ->
                                required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                        .forEach(required -> all.addAll(withRequired(Set.of(required.name()))));
            }
        }
        return all;
    }
}
