// VK_KHR_pipeline_executable_properties: the same made-up compute shader for every pipeline.
#include "layer.h"

static const VkPipelineExecutableStatisticKHR statistics[] = {
    {.name = "SGPRs", .format = VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR, .value.u64 = 18},
    {.name = "VGPRs", .format = VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR, .value.u64 = 24},
    {.name = "LDS size", .format = VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR, .value.u64 = 1024},
    // These stand for other vendors' types.
    {.name = "Occupancy", .format = VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_FLOAT64_KHR, .value.f64 = 0.75},
    {.name = "Spills", .format = VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_BOOL32_KHR, .value.u64 = 1ull << 32},
};

static VkResult GetPipelineExecutablePropertiesKHR(VkDevice handle, const VkPipelineInfoKHR *info, uint32_t *count,
                                                   VkPipelineExecutablePropertiesKHR *executables) {
    expect_type(device_of(handle), info, VK_STRUCTURE_TYPE_PIPELINE_INFO_KHR);
    if (executables && *count == 0) return VK_INCOMPLETE;
    *count = 1;
    if (executables) {
        *executables = (VkPipelineExecutablePropertiesKHR){executables->sType, executables->pNext,
                                                           VK_SHADER_STAGE_COMPUTE_BIT, "Compute Shader", "Made up", 64};
    }
    return VK_SUCCESS;
}

static VkResult GetPipelineExecutableStatisticsKHR(VkDevice handle, const VkPipelineExecutableInfoKHR *info,
                                                   uint32_t *count, VkPipelineExecutableStatisticKHR *out) {
    if (info->executableIndex != 0) fault(device_of(handle), "a pipeline has no executable %u", info->executableIndex);
    if (!out || *count > COUNT(statistics)) *count = COUNT(statistics);
    for (uint32_t i = 0; out && i < *count; i++) {
        VkPipelineExecutableStatisticKHR filled = statistics[i];
        filled.sType = out[i].sType;
        filled.pNext = out[i].pNext;
        out[i] = filled;
    }
    return *count < COUNT(statistics) ? VK_INCOMPLETE : VK_SUCCESS;
}

const Hook executable_hooks[] = {
    HOOK(GetPipelineExecutablePropertiesKHR, EXECUTABLES), HOOK(GetPipelineExecutableStatisticsKHR, EXECUTABLES), {0}};
