// VK_AMD_gpa_interface's types, after vk.xml. The Vulkan headers have them only from 1.4.351.
#pragma once

#include <stddef.h>
#include <vulkan/vulkan_core.h>

#ifndef VK_AMD_gpa_interface

#define VK_AMD_GPA_INTERFACE_SPEC_VERSION 1
#define VK_AMD_GPA_INTERFACE_EXTENSION_NAME "VK_AMD_gpa_interface"

#define VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_FEATURES_AMD ((VkStructureType)1000133000)
#define VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_PROPERTIES_AMD ((VkStructureType)1000133001)
#define VK_STRUCTURE_TYPE_GPA_SAMPLE_BEGIN_INFO_AMD ((VkStructureType)1000133002)
#define VK_STRUCTURE_TYPE_GPA_SESSION_CREATE_INFO_AMD ((VkStructureType)1000133003)
#define VK_STRUCTURE_TYPE_GPA_DEVICE_CLOCK_MODE_INFO_AMD ((VkStructureType)1000133004)
#define VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GPA_PROPERTIES_2_AMD ((VkStructureType)1000133005)
#define VK_STRUCTURE_TYPE_GPA_DEVICE_GET_CLOCK_INFO_AMD ((VkStructureType)1000133006)

VK_DEFINE_NON_DISPATCHABLE_HANDLE(VkGpaSessionAMD)

// The blocks that the layer lists, and the last one that the registry has.
typedef enum {
    VK_GPA_PERF_BLOCK_CPF_AMD = 0,
    VK_GPA_PERF_BLOCK_SPI_AMD = 5,
    VK_GPA_PERF_BLOCK_SQ_AMD = 6,
    VK_GPA_PERF_BLOCK_TA_AMD = 8,
    VK_GPA_PERF_BLOCK_TCP_AMD = 10,
    VK_GPA_PERF_BLOCK_GRBM_AMD = 17,
    VK_GPA_PERF_BLOCK_RPB_AMD = 30,
    VK_GPA_PERF_BLOCK_GL1C_AMD = 35,
    VK_GPA_PERF_BLOCK_GL2C_AMD = 38,
    VK_GPA_PERF_BLOCK_DF_MALL_AMD = 48,
    VK_GPA_PERF_BLOCK_SQ_WGP_AMD = 49,
    VK_GPA_PERF_BLOCK_RLCUSER_AMD = 56,
} VkGpaPerfBlockAMD;

enum { VK_GPA_SQ_SHADER_STAGE_VS_BIT_AMD = 0x2, VK_GPA_SQ_SHADER_STAGE_CS_BIT_AMD = 0x40 };

typedef enum {
    VK_GPA_SAMPLE_TYPE_CUMULATIVE_AMD,
    VK_GPA_SAMPLE_TYPE_TRACE_AMD,
    VK_GPA_SAMPLE_TYPE_TIMING_AMD,
} VkGpaSampleTypeAMD;

typedef enum {
    VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD,
    VK_GPA_DEVICE_CLOCK_MODE_QUERY_AMD,
    VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD,
    VK_GPA_DEVICE_CLOCK_MODE_MIN_MEMORY_AMD,
    VK_GPA_DEVICE_CLOCK_MODE_MIN_ENGINE_AMD,
    VK_GPA_DEVICE_CLOCK_MODE_PEAK_AMD,
} VkGpaDeviceClockModeAMD;

typedef struct {
    VkGpaPerfBlockAMD blockType;
    VkFlags flags;
    uint32_t instanceCount;
    uint32_t maxEventID;
    uint32_t maxGlobalOnlyCounters;
    uint32_t maxGlobalSharedCounters;
    uint32_t maxStreamingCounters;
} VkGpaPerfBlockPropertiesAMD;

typedef struct {
    VkStructureType sType;
    void *pNext;
    VkBool32 perfCounters;
    VkBool32 streamingPerfCounters;
    VkBool32 sqThreadTracing;
    VkBool32 clockModes;
} VkPhysicalDeviceGpaFeaturesAMD;

typedef struct {
    VkStructureType sType;
    void *pNext;
    VkFlags flags;
    VkDeviceSize maxSqttSeBufferSize;
    uint32_t shaderEngineCount;
    uint32_t perfBlockCount;
    VkGpaPerfBlockPropertiesAMD *pPerfBlocks;
} VkPhysicalDeviceGpaPropertiesAMD;

typedef struct {
    VkStructureType sType;
    void *pNext;
    uint32_t revisionId;
} VkPhysicalDeviceGpaProperties2AMD;

typedef struct {
    VkGpaPerfBlockAMD blockType;
    uint32_t blockInstance;
    uint32_t eventID;
} VkGpaPerfCounterAMD;

typedef struct {
    VkStructureType sType;
    const void *pNext;
    VkGpaSampleTypeAMD sampleType;
    VkBool32 sampleInternalOperations;
    VkBool32 cacheFlushOnCounterCollection;
    VkBool32 sqShaderMaskEnable;
    VkFlags sqShaderMask;
    uint32_t perfCounterCount;
    const VkGpaPerfCounterAMD *pPerfCounters;
    uint32_t streamingPerfTraceSampleInterval;
    VkDeviceSize perfCounterDeviceMemoryLimit;
    VkBool32 sqThreadTraceEnable;
    VkBool32 sqThreadTraceSuppressInstructionTokens;
    VkDeviceSize sqThreadTraceDeviceMemoryLimit;
    VkPipelineStageFlags timingPreSample;
    VkPipelineStageFlags timingPostSample;
} VkGpaSampleBeginInfoAMD;

typedef struct {
    VkStructureType sType;
    const void *pNext;
    VkGpaDeviceClockModeAMD clockMode;
    float memoryClockRatioToPeak;
    float engineClockRatioToPeak;
} VkGpaDeviceClockModeInfoAMD;

typedef struct {
    VkStructureType sType;
    void *pNext;
    float memoryClockRatioToPeak;
    float engineClockRatioToPeak;
    uint32_t memoryClockFrequency;
    uint32_t engineClockFrequency;
} VkGpaDeviceGetClockInfoAMD;

typedef struct {
    VkStructureType sType;
    const void *pNext;
    VkGpaSessionAMD secondaryCopySource;
} VkGpaSessionCreateInfoAMD;

#endif
