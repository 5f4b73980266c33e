package dev.ferrule.migrate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Says what to change in the build, given the modules that the migrated sources name. */
final class BuildChanges {
    private static final Map<String, String> FERRULE_ARTIFACTS = Map.of(
            "dev.ferrule", "ferrule-core-memory",
            "dev.ferrule.vulkan", "ferrule-vulkan-amd",
            "dev.ferrule.opencl", "ferrule-opencl-amd",
            "dev.ferrule.shaderc", "ferrule-shaderc-util",
            "dev.ferrule.llvm", "ferrule-llvm-clang");

    private static final Map<String, String> NATIVES_TO_KEEP = Map.of(
            "dev.ferrule.shaderc",
            "\nKeep the natives of lwjgl-shaderc: Ferrule loads shaderc, SPIRV-Tools and glslang from them.\n",
            "dev.ferrule.vulkan",
            "\nKeep the macOS natives of lwjgl-vulkan, if you have them: Ferrule loads MoltenVK from them.\n");

    private final Libraries libraries;
    private final Set<String> needed;

    BuildChanges(Libraries libraries, Set<String> named) {
        this.libraries = libraries;
        this.needed = libraries.withRequired(named);
    }

    String describe() {
        List<String> add =
                needed.stream().filter(FERRULE_ARTIFACTS::containsKey).toList();
        if (add.isEmpty()) {
            return "\nThese sources use nothing of Ferrule, so the build stays as it is.\n";
        }
        List<String> keep = needed.stream().filter(Catalog::isLwjgl).toList();
        List<String> remove = libraries.moduleNames().stream()
                .filter(module -> Catalog.isLwjgl(module)
                        && !needed.contains(module)
                        && add.contains(Catalog.ferruleName(module)))
                .toList();
        return "\nMaven: add each line with +. Remove each dependency with -, and its natives unless they are kept below.\n"
                + lines("+", add, this::maven)
                + lines("-", remove, this::maven)
                + "\nGradle:\n"
                + lines("+", add, this::gradle)
                + lines("-", remove, this::gradle)
                + (keep.isEmpty()
                        ? ""
                        : "\nKeep, with their natives: "
                                + keep.stream().map(BuildChanges::artifact).collect(joining(", ")) + "\n")
                + add.stream()
                        .map(module -> NATIVES_TO_KEEP.getOrDefault(module, ""))
                        .collect(joining())
                + "\nFerrule bundles no native library. It also loads the system's, or those in FERRULE_LIBRARY_PATH.\n"
                + "Build and run with JDK 25 or later, and this JVM flag:\n"
                + "  on the class path:  --enable-native-access=ALL-UNNAMED\n"
                + "  on the module path: --enable-native-access="
                + Stream.concat(Stream.of(Catalog.FERRULE), keep.stream()).collect(joining(","))
                + "\n";
    }

    private static String lines(String sign, List<String> modules, Function<String, String> format) {
        return modules.stream()
                .map(module -> "  " + sign + " " + format.apply(module) + "\n")
                .collect(joining());
    }

    private String maven(String module) {
        String version = Catalog.isLwjgl(module) ? "" : "<version>" + libraries.versionOf(module) + "</version>";
        return "<dependency><groupId>" + group(module) + "</groupId><artifactId>" + artifact(module) + "</artifactId>"
                + version + "</dependency>";
    }

    private String gradle(String module) {
        String version = Catalog.isLwjgl(module) ? "" : ":" + libraries.versionOf(module);
        return "implementation(\"" + group(module) + ":" + artifact(module) + version + "\")";
    }

    private static String group(String module) {
        return Catalog.isLwjgl(module) ? Catalog.LWJGL : Catalog.FERRULE;
    }

    private static String artifact(String module) {
        return FERRULE_ARTIFACTS.getOrDefault(module, module.replace("org.", "").replace('.', '-'));
    }
}
