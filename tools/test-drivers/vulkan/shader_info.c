// VK_AMD_shader_info: the same made-up shader for every pipeline.
#include "layer.h"

static VkResult answer(const void *value, size_t value_size, size_t *size, void *out) {
    if (!out || *size > value_size) *size = value_size;
    if (out) memcpy(out, value, *size);
    return *size < value_size ? VK_INCOMPLETE : VK_SUCCESS;
}

static VkResult GetShaderInfoAMD(VkDevice handle, VkPipeline pipeline, VkShaderStageFlagBits stage,
                                 VkShaderInfoTypeAMD type, size_t *size, void *out) {
    if (!pipeline) fault(device_of(handle), "vkGetShaderInfoAMD was given no pipeline");
    if (__builtin_popcount(stage) != 1) fault(device_of(handle), "vkGetShaderInfoAMD takes one stage, not %#x", stage);

    static const char disassembly[] = "; simulated\ns_endpgm\n";
    VkShaderStatisticsInfoAMD statistics = {
        .shaderStageMask = stage,
        .resourceUsage = {.numUsedVgprs = 24, .numUsedSgprs = 18, .ldsSizePerLocalWorkGroup = 65536,
                          .ldsUsageSizeInBytes = 1024, .scratchMemUsageInBytes = 48},
        .numPhysicalVgprs = 512,
        .numPhysicalSgprs = 800,
        .numAvailableVgprs = 256,
        .numAvailableSgprs = 104,
        .computeWorkGroupSize = {64, 2, 1},
    };
    switch (type) {
        case VK_SHADER_INFO_TYPE_STATISTICS_AMD: return answer(&statistics, sizeof statistics, size, out);
        case VK_SHADER_INFO_TYPE_DISASSEMBLY_AMD: return answer(disassembly, sizeof disassembly, size, out);
        default: return VK_ERROR_FEATURE_NOT_PRESENT;
    }
}

const Hook shader_info_hooks[] = {HOOK(GetShaderInfoAMD, SHADER_INFO), {0}};
