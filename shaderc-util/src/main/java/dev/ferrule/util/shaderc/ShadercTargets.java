package dev.ferrule.util.shaderc;

import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compute_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_4;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_spirv_version_1_6;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_target_env_vulkan;
import static java.util.Objects.requireNonNull;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.util.shaderc.internal.Libraries;

/** An old shaderc takes Vulkan 1.4 for 1.0 with no warning. It cannot tell its version, so it is put to the test. */
final class ShadercTargets {
    private static volatile boolean knowsVulkan14;

    private ShadercTargets() {}

    static void check(int target, int version) {
        if (target != shaderc_target_env_vulkan || version != shaderc_env_version_vulkan_1_4 || knowsVulkan14) {
            return;
        }
        if (spirvVersionForVulkan14() < shaderc_spirv_version_1_6) {
            throw Libraries.SHADERC.cannot(
                    "target Vulkan 1.4",
                    "It would compile for Vulkan 1.0. Target Vulkan 1.3, whose shaders run on 1.4, or use a newer shaderc.");
        }
        knowsVulkan14 = true;
    }

    private static int spirvVersionForVulkan14() {
        long compiler = shaderc_compiler_initialize();
        long options = shaderc_compile_options_initialize();
        // The generated function would come back to the check.
        long setTarget = Shaderc.getLibrary().getFunctionAddress("shaderc_compile_options_set_target_env");
        Downcall.call(setTarget, options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_4);
        long result = shaderc_compile_into_spv(
                compiler, "#version 450\nvoid main() {}", shaderc_compute_shader, "probe", "main", options);
        try {
            return requireNonNull(shaderc_result_get_bytes(result)).getInt(Integer.BYTES);
        } finally {
            shaderc_result_release(result);
            shaderc_compile_options_release(options);
            shaderc_compiler_release(compiler);
        }
    }
}
