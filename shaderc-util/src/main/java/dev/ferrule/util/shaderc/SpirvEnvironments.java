package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.util.shaderc.internal.Libraries;

/** Only {@code spvContextCreate} copes with an environment that came after its release, so it is asked first. */
final class SpirvEnvironments {
    private SpirvEnvironments() {}

    static void check(int environment) {
        if (environment != SPV.SPV_ENV_VULKAN_1_4) {
            return;
        }
        long context = SPV.spvContextCreate(environment);
        if (context == NULL) {
            throw Libraries.SPIRV_TOOLS.cannot("use SPV_ENV_VULKAN_1_4", "Use SPV_ENV_VULKAN_1_3, or 2025.1 or later.");
        }
        SPV.spvContextDestroy(context);
    }
}
