// The extensions, features and properties that the simulated GPU reports.
#include "layer.h"
#include "workload.h"

const VkExtensionProperties simulated_extensions[] = {
    {VK_AMD_GPA_INTERFACE_EXTENSION_NAME, VK_AMD_GPA_INTERFACE_SPEC_VERSION},
    {VK_AMD_SHADER_CORE_PROPERTIES_EXTENSION_NAME, VK_AMD_SHADER_CORE_PROPERTIES_SPEC_VERSION},
    {VK_AMD_SHADER_CORE_PROPERTIES_2_EXTENSION_NAME, VK_AMD_SHADER_CORE_PROPERTIES_2_SPEC_VERSION},
    {VK_AMD_DEVICE_COHERENT_MEMORY_EXTENSION_NAME, VK_AMD_DEVICE_COHERENT_MEMORY_SPEC_VERSION},
    {VK_AMD_SHADER_INFO_EXTENSION_NAME, VK_AMD_SHADER_INFO_SPEC_VERSION},
    {VK_KHR_PERFORMANCE_QUERY_EXTENSION_NAME, VK_KHR_PERFORMANCE_QUERY_SPEC_VERSION},
    {VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME, VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_SPEC_VERSION},
};

static const VkGpaPerfBlockPropertiesAMD blocks[] = {
    // type, flags, instances, highest event, global-only, global-shared and streaming counters
    {VK_GPA_PERF_BLOCK_CPF_AMD, 0, 1, 40, 1, 2, 0},
    {VK_GPA_PERF_BLOCK_SPI_AMD, 0, 2, 300, 2, 6, 0},
    {VK_GPA_PERF_BLOCK_SQ_AMD, 0, 2, 500, 0, 8, 0},
    {VK_GPA_PERF_BLOCK_TA_AMD, 0, 16, 225, 1, 2, 0},
    {VK_GPA_PERF_BLOCK_TCP_AMD, 0, 16, 80, 2, 4, 0},
    {VK_GPA_PERF_BLOCK_GRBM_AMD, 0, 1, 47, 2, 2, 0},
    {VK_GPA_PERF_BLOCK_RPB_AMD, 0, 1, 63, 4, 4, 0},
    {VK_GPA_PERF_BLOCK_GL1C_AMD, 0, 4, 80, 3, 4, 0},
    {VK_GPA_PERF_BLOCK_GL2C_AMD, 0, 8, 255, 2, 4, 0},
    {VK_GPA_PERF_BLOCK_DF_MALL_AMD, 0, 16, 63, 8, 8, 0},
    {VK_GPA_PERF_BLOCK_SQ_WGP_AMD, 0, 12, 511, 0, 8, 0},
};

unsigned rdna_generation(const Instance *instance) {
    switch (instance->device_id) {
        case RDNA1_ID: return 1;
        case RDNA2_ID: return 2;
        case RDNA3_ID: return 3;
        case RDNA4_ID: return 4;
        default: return 0;
    }
}

// The last block came with RDNA 3.
static uint32_t block_count(const Instance *instance) {
    return COUNT(blocks) - (instance->device_id == RDNA1_ID || instance->device_id == RDNA2_ID);
}

const VkGpaPerfBlockPropertiesAMD *find_block(const Instance *instance, VkGpaPerfBlockAMD type) {
    for (size_t i = 0; i < block_count(instance); i++) {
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
    uint32_t total = real_count + __builtin_popcount(OFFERED);
    if (!extensions) {
        *count = total;
        return VK_SUCCESS;
    }
    VkExtensionProperties all[total];
    if (!layer) next(device, NULL, &real_count, all);
    for (size_t i = 0; i < COUNT(simulated_extensions); i++) {
        if (OFFERED & 1u << i) all[real_count++] = simulated_extensions[i];
    }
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
    VkPhysicalDevicePerformanceQueryFeaturesKHR *queries =
        find_struct(features, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PERFORMANCE_QUERY_FEATURES_KHR);
    if (queries && OFFERED & PERFORMANCE_QUERY) {
        queries->performanceCounterQueryPools = VK_TRUE;
        queries->performanceCounterMultipleQueryPools = VK_FALSE;
    }
    VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR *executables =
        find_struct(features, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR);
    if (executables && OFFERED & EXECUTABLES) executables->pipelineExecutableInfo = VK_TRUE;
}

static void mark_as_simulated(const Instance *instance, VkPhysicalDeviceProperties *properties) {
    strncat(properties->deviceName, NAME_SUFFIX, sizeof properties->deviceName - strlen(properties->deviceName) - 1);
    properties->vendorID = 0x1002;
    properties->deviceID = instance->device_id;
    properties->deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
    // With lavapipe's period of 1, ticks mistaken for nanoseconds would pass.
    properties->limits.timestampPeriod = 10;
}

static void fill_gpa_properties(uint32_t count, VkPhysicalDeviceGpaPropertiesAMD *gpa) {
    gpa->flags = 0;
    gpa->maxSqttSeBufferSize = 5ull << 30;
    gpa->shaderEngineCount = 2;
    if (!gpa->pPerfBlocks || gpa->perfBlockCount > count) gpa->perfBlockCount = count;
    if (gpa->pPerfBlocks) memcpy(gpa->pPerfBlocks, blocks, gpa->perfBlockCount * sizeof *blocks);
}

static void fill_core_properties(VkPhysicalDeviceShaderCorePropertiesAMD *core) {
    // No two are equal, so that a member read at the wrong offset shows.
    core->shaderEngineCount = 2;
    core->shaderArraysPerEngineCount = 3;
    core->computeUnitsPerShaderArray = 10;
    core->simdPerComputeUnit = SIMDS_PER_UNIT;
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
    mark_as_simulated(instance_of(device), properties);
}

static void GetPhysicalDeviceProperties2(VkPhysicalDevice device, VkPhysicalDeviceProperties2 *properties) {
    HiddenStructs hidden = hide_simulated_structs(properties);
    instance_of(device)->GetPhysicalDeviceProperties2(device, properties);
    restore_simulated_structs(&hidden);
    mark_as_simulated(instance_of(device), &properties->properties);

    VkPhysicalDeviceGpaPropertiesAMD *gpa =
        find_struct(properties, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_PROPERTIES_AMD);
    if (gpa) fill_gpa_properties(block_count(instance_of(device)), gpa);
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
        core2->activeComputeUnitCount = COMPUTE_UNITS;
    }
}

static void GetPhysicalDeviceQueueFamilyProperties(VkPhysicalDevice device, uint32_t *count,
                                                   VkQueueFamilyProperties *families) {
    instance_of(device)->GetPhysicalDeviceQueueFamilyProperties(device, count, families);
    for (uint32_t i = 0; families && i < *count; i++) families[i].timestampValidBits = instance_of(device)->timestamp_bits;
}

const Hook physical_device_hooks[] = {
    HOOK(GetPhysicalDeviceQueueFamilyProperties, 0),
    HOOK(EnumerateDeviceExtensionProperties, 0),
    HOOK(GetPhysicalDeviceProperties, 0),
    HOOK_WITH_KHR(GetPhysicalDeviceProperties2),
    HOOK_WITH_KHR(GetPhysicalDeviceFeatures2),
    {0},
};
