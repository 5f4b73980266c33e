// The extensions, features and properties that the simulated GPU reports.
#include "layer.h"

const VkExtensionProperties simulated_extensions[] = {
    {VK_AMD_GPA_INTERFACE_EXTENSION_NAME, VK_AMD_GPA_INTERFACE_SPEC_VERSION},
    {VK_AMD_SHADER_CORE_PROPERTIES_EXTENSION_NAME, VK_AMD_SHADER_CORE_PROPERTIES_SPEC_VERSION},
    {VK_AMD_SHADER_CORE_PROPERTIES_2_EXTENSION_NAME, VK_AMD_SHADER_CORE_PROPERTIES_2_SPEC_VERSION},
    {VK_AMD_DEVICE_COHERENT_MEMORY_EXTENSION_NAME, VK_AMD_DEVICE_COHERENT_MEMORY_SPEC_VERSION},
    {VK_AMD_SHADER_INFO_EXTENSION_NAME, VK_AMD_SHADER_INFO_SPEC_VERSION},
};

static const VkGpaPerfBlockPropertiesAMD blocks[] = {
    // type, flags, instances, highest event, global-only, global-shared and streaming counters
    {VK_GPA_PERF_BLOCK_CPF_AMD, 0, 1, 40, 1, 2, 0},
    {VK_GPA_PERF_BLOCK_SPI_AMD, 0, 2, 300, 2, 6, 0},
    {VK_GPA_PERF_BLOCK_SQ_AMD, 0, 2, 500, 0, 8, 0},
    {VK_GPA_PERF_BLOCK_TA_AMD, 0, 16, 225, 1, 2, 0},
    {VK_GPA_PERF_BLOCK_GRBM_AMD, 0, 1, 47, 2, 2, 0},
    {VK_GPA_PERF_BLOCK_RPB_AMD, 0, 1, 63, 4, 4, 0},
    {VK_GPA_PERF_BLOCK_GL2C_AMD, 0, 8, 255, 2, 4, 0},
};

const VkGpaPerfBlockPropertiesAMD *find_block(VkGpaPerfBlockAMD type) {
    for (size_t i = 0; i < COUNT(blocks); i++) {
        if (blocks[i].blockType == type) return &blocks[i];
    }
    return NULL;
}

static VkResult EnumerateDeviceExtensionProperties(VkPhysicalDevice device, const char *layer, uint32_t *count,
                                                   VkExtensionProperties *extensions) {
    PFN_vkEnumerateDeviceExtensionProperties next = instance_of(device)->EnumerateDeviceExtensionProperties;
    if (layer && strcmp(layer, LAYER_NAME)) return next(device, layer, count, extensions);

    uint32_t real_count = 0;
    if (!layer) next(device, NULL, &real_count, NULL);
    uint32_t total = real_count + COUNT(simulated_extensions);
    if (!extensions) {
        *count = total;
        return VK_SUCCESS;
    }
    VkExtensionProperties all[total];
    if (!layer) next(device, NULL, &real_count, all);
    memcpy(all + real_count, simulated_extensions, sizeof simulated_extensions);
    if (*count > total) *count = total;
    memcpy(extensions, all, *count * sizeof *all);
    return *count < total ? VK_INCOMPLETE : VK_SUCCESS;
}

static void GetPhysicalDeviceFeatures2(VkPhysicalDevice device, VkPhysicalDeviceFeatures2 *features) {
    HiddenStructs hidden = hide_simulated_structs(features);
    instance_of(device)->GetPhysicalDeviceFeatures2(device, features);
    restore_simulated_structs(&hidden);

    VkPhysicalDeviceGpaFeaturesAMD *gpa = find_struct(features, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD);
    if (gpa) {
        gpa->perfCounters = gpa->clockModes = VK_TRUE;
        gpa->streamingPerfCounters = gpa->sqThreadTracing = VK_FALSE;
    }
    VkPhysicalDeviceCoherentMemoryFeaturesAMD *coherent =
        find_struct(features, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COHERENT_MEMORY_FEATURES_AMD);
    if (coherent) coherent->deviceCoherentMemory = VK_TRUE;
}

static void mark_as_simulated(VkPhysicalDeviceProperties *properties) {
    strncat(properties->deviceName, " (simulated AMD)",
            sizeof properties->deviceName - strlen(properties->deviceName) - 1);
    // With lavapipe's period of 1, ticks mistaken for nanoseconds would pass.
    properties->limits.timestampPeriod = 10;
}

static void fill_gpa_properties(VkPhysicalDeviceGpaPropertiesAMD *gpa) {
    gpa->flags = 0;
    gpa->maxSqttSeBufferSize = 5ull << 30;
    gpa->shaderEngineCount = 2;
    if (!gpa->pPerfBlocks || gpa->perfBlockCount > COUNT(blocks)) gpa->perfBlockCount = COUNT(blocks);
    if (gpa->pPerfBlocks) memcpy(gpa->pPerfBlocks, blocks, gpa->perfBlockCount * sizeof *blocks);
}

static void fill_core_properties(VkPhysicalDeviceShaderCorePropertiesAMD *core) {
    // No two are equal, so that a member read at the wrong offset shows.
    core->shaderEngineCount = 2;
    core->shaderArraysPerEngineCount = 3;
    core->computeUnitsPerShaderArray = 10;
    core->simdPerComputeUnit = 4;
    core->wavefrontsPerSimd = 20;
    core->wavefrontSize = 64;
    core->sgprsPerSimd = 800;
    core->minSgprAllocation = 16;
    core->maxSgprAllocation = 104;
    core->sgprAllocationGranularity = 8;
    core->vgprsPerSimd = 512;
    core->minVgprAllocation = 12;
    core->maxVgprAllocation = 256;
    core->vgprAllocationGranularity = 6;
}

static void GetPhysicalDeviceProperties(VkPhysicalDevice device, VkPhysicalDeviceProperties *properties) {
    instance_of(device)->GetPhysicalDeviceProperties(device, properties);
    mark_as_simulated(properties);
}

static void GetPhysicalDeviceProperties2(VkPhysicalDevice device, VkPhysicalDeviceProperties2 *properties) {
    HiddenStructs hidden = hide_simulated_structs(properties);
    instance_of(device)->GetPhysicalDeviceProperties2(device, properties);
    restore_simulated_structs(&hidden);
    mark_as_simulated(&properties->properties);

    VkPhysicalDeviceGpaPropertiesAMD *gpa =
        find_struct(properties, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_PROPERTIES_AMD);
    if (gpa) fill_gpa_properties(gpa);
    VkPhysicalDeviceGpaProperties2AMD *gpa2 =
        find_struct(properties, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_PROPERTIES_2_AMD);
    if (gpa2) gpa2->revisionId = 0xC1;
    VkPhysicalDeviceShaderCorePropertiesAMD *core =
        find_struct(properties, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_AMD);
    if (core) fill_core_properties(core);
    VkPhysicalDeviceShaderCoreProperties2AMD *core2 =
        find_struct(properties, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_2_AMD);
    if (core2) {
        core2->shaderCoreFeatures = 0;
        core2->activeComputeUnitCount = 56;
    }
}

const Hook physical_device_hooks[] = {
    HOOK(EnumerateDeviceExtensionProperties, 0),
    HOOK(GetPhysicalDeviceProperties, 0),
    HOOK_WITH_KHR(GetPhysicalDeviceProperties2),
    HOOK_WITH_KHR(GetPhysicalDeviceFeatures2),
    {0},
};
