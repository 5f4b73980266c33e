package dev.ferrule.integration;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;

/** The published modules, with the names that are promised for each. */
enum Library {
    CORE("core-memory", "dev.ferrule", "", ".system"),
    VULKAN(
            "vulkan-amd",
            "dev.ferrule.vulkan",
            ".vulkan",
            ".vulkan.video",
            ".vulkan.util",
            ".vulkan.amd",
            ".vulkan.profiler"),
    OPENCL("opencl-amd", "dev.ferrule.opencl", ".opencl", ".opencl.util"),
    SHADERC("shaderc-util", "dev.ferrule.shaderc", ".util.shaderc", ".util.shaderc.tools"),
    LLVM("llvm-clang", "dev.ferrule.llvm", ".llvm", ".llvm.util");

    static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();
    static final String VERSION = System.getProperty("ferrule.version");

    final String folder;
    final String module;

    @SuppressWarnings("ImmutableEnumChecker") // The set is unmodifiable.
    final Set<String> packages;

    Library(String folder, String module, String... packages) {
        this.folder = folder;
        this.module = module;
        this.packages = Stream.of(packages).map("dev.ferrule"::concat).collect(toUnmodifiableSet());
    }

    static Stream<Library> bindings() {
        return Stream.of(values()).filter(library -> library != CORE);
    }

    String artifact() {
        return "ferrule-" + folder;
    }

    String jarName() {
        return artifact() + "-" + VERSION + ".jar";
    }

    Path inCheckout(String path) {
        return CHECKOUT.resolve(folder).resolve(path);
    }

    Path classes() {
        return inCheckout("target/classes");
    }

    ModuleDescriptor descriptor() {
        return ModuleFinder.of(classes()).find(module).orElseThrow().descriptor();
    }
}
