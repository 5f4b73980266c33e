package dev.ferrule.migrate;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The settings of LWJGL that do not reach Ferrule, and what takes their place. */
final class Settings {
    private record Setting(String field, String property, String instead) {}

    private static final String DEBUG = set("ferrule.debug", "true");
    private static final String ALWAYS_CHECKED = "Ferrule's checks are always on, so there is nothing to set.";
    private static final String LOADS_LATE = "Ferrule loads a library at its first use, so there is nothing to set.";

    private static final List<Setting> ALL = List.of(
            new Setting("DEBUG", "util.Debug", DEBUG),
            new Setting("DEBUG_MEMORY_ALLOCATOR", "util.DebugAllocator", DEBUG),
            new Setting("DEBUG_STACK", "util.DebugStack", DEBUG),
            new Setting("DISABLE_CHECKS", "util.NoChecks", ALWAYS_CHECKED),
            new Setting("DISABLE_FUNCTION_CHECKS", "util.NoFunctionChecks", ALWAYS_CHECKED),
            new Setting(
                    "STACK_SIZE", "system.stackSize", "Ferrule's stack grows, up to -Dferrule.stack.ceiling=BYTES."),
            new Setting("MEMORY_ALLOCATOR", "system.allocator", "Ferrule always allocates with libc."),
            new Setting("LIBRARY_PATH", "librarypath", "Put Ferrule's folders in the FERRULE_LIBRARY_PATH variable."),
            new Setting("VULKAN_EXPLICIT_INIT", "vulkan.explicitInit", LOADS_LATE),
            new Setting("OPENCL_EXPLICIT_INIT", "opencl.explicitInit", LOADS_LATE),
            library("VULKAN", "vulkan", "vulkan"),
            library("OPENCL", "opencl", "opencl"),
            library("SHADERC", "shaderc", "shaderc"),
            library("GLSLANG", "shaderc.glslang", "glslang"),
            library("GLSLANG_RESOURCE", "shaderc.glslang_resource", "glslang-limits"),
            library("SPIRV_TOOLS", "shaderc.spirv_tools", "spirv-tools"),
            library("SPIRV_TOOLS_OPTIMIZER", "shaderc.spirv_tools_optimizer", "spirv-tools-opt"),
            library("LLVM", "llvm", "llvm"),
            library("LLVM_CLANG", "llvm.clang", "clang"),
            library("LLVM_LTO", "llvm.lto", "lto"));

    private Settings() {}

    /** Returns the advice for a field of LWJGL's {@code Configuration}. */
    static Optional<String> forField(String name) {
        return advice("Configuration." + name, setting -> setting.field().equals(name));
    }

    /** Returns the advice for a system property. */
    static Optional<String> forProperty(String name) {
        return advice(name, setting -> name.equals(Catalog.LWJGL + "." + setting.property()));
    }

    private static Optional<String> advice(String written, Predicate<Setting> wanted) {
        return ALL.stream()
                .filter(wanted)
                .findFirst()
                .map(setting -> written + " now reaches only LWJGL. " + setting.instead());
    }

    private static Setting library(String field, String lwjglName, String ferruleName) {
        return new Setting(
                field + "_LIBRARY_NAME", lwjglName + ".libname", set("ferrule." + ferruleName + ".library", "PATH"));
    }

    private static String set(String property, String value) {
        return "For Ferrule, run with -D" + property + "=" + value + ".";
    }
}
