// Holds the declarations in gpa_types.h to the 64-bit layouts of the official Vulkan headers.
#include "gpa_types.h"

#define SIZE(type, bytes) _Static_assert(sizeof(type) == bytes, #type)
#define OFFSET(type, member, bytes) _Static_assert(offsetof(type, member) == bytes, #type "." #member)

SIZE(VkGpaPerfBlockPropertiesAMD, 28);
OFFSET(VkGpaPerfBlockPropertiesAMD, blockType, 0);
OFFSET(VkGpaPerfBlockPropertiesAMD, flags, 4);
OFFSET(VkGpaPerfBlockPropertiesAMD, instanceCount, 8);
OFFSET(VkGpaPerfBlockPropertiesAMD, maxEventID, 12);
OFFSET(VkGpaPerfBlockPropertiesAMD, maxGlobalOnlyCounters, 16);
OFFSET(VkGpaPerfBlockPropertiesAMD, maxGlobalSharedCounters, 20);
OFFSET(VkGpaPerfBlockPropertiesAMD, maxStreamingCounters, 24);

SIZE(VkPhysicalDeviceGpaFeaturesAMD, 32);
OFFSET(VkPhysicalDeviceGpaFeaturesAMD, perfCounters, 16);
OFFSET(VkPhysicalDeviceGpaFeaturesAMD, streamingPerfCounters, 20);
OFFSET(VkPhysicalDeviceGpaFeaturesAMD, sqThreadTracing, 24);
OFFSET(VkPhysicalDeviceGpaFeaturesAMD, clockModes, 28);

SIZE(VkPhysicalDeviceGpaPropertiesAMD, 48);
OFFSET(VkPhysicalDeviceGpaPropertiesAMD, flags, 16);
OFFSET(VkPhysicalDeviceGpaPropertiesAMD, maxSqttSeBufferSize, 24);
OFFSET(VkPhysicalDeviceGpaPropertiesAMD, shaderEngineCount, 32);
OFFSET(VkPhysicalDeviceGpaPropertiesAMD, perfBlockCount, 36);
OFFSET(VkPhysicalDeviceGpaPropertiesAMD, pPerfBlocks, 40);

SIZE(VkPhysicalDeviceGpaProperties2AMD, 24);
OFFSET(VkPhysicalDeviceGpaProperties2AMD, revisionId, 16);

SIZE(VkGpaPerfCounterAMD, 12);
OFFSET(VkGpaPerfCounterAMD, blockType, 0);
OFFSET(VkGpaPerfCounterAMD, blockInstance, 4);
OFFSET(VkGpaPerfCounterAMD, eventID, 8);

SIZE(VkGpaSampleBeginInfoAMD, 88);
OFFSET(VkGpaSampleBeginInfoAMD, sampleType, 16);
OFFSET(VkGpaSampleBeginInfoAMD, sampleInternalOperations, 20);
OFFSET(VkGpaSampleBeginInfoAMD, cacheFlushOnCounterCollection, 24);
OFFSET(VkGpaSampleBeginInfoAMD, sqShaderMaskEnable, 28);
OFFSET(VkGpaSampleBeginInfoAMD, sqShaderMask, 32);
OFFSET(VkGpaSampleBeginInfoAMD, perfCounterCount, 36);
OFFSET(VkGpaSampleBeginInfoAMD, pPerfCounters, 40);
OFFSET(VkGpaSampleBeginInfoAMD, streamingPerfTraceSampleInterval, 48);
OFFSET(VkGpaSampleBeginInfoAMD, perfCounterDeviceMemoryLimit, 56);
OFFSET(VkGpaSampleBeginInfoAMD, sqThreadTraceEnable, 64);
OFFSET(VkGpaSampleBeginInfoAMD, sqThreadTraceSuppressInstructionTokens, 68);
OFFSET(VkGpaSampleBeginInfoAMD, sqThreadTraceDeviceMemoryLimit, 72);
OFFSET(VkGpaSampleBeginInfoAMD, timingPreSample, 80);
OFFSET(VkGpaSampleBeginInfoAMD, timingPostSample, 84);

SIZE(VkGpaDeviceClockModeInfoAMD, 32);
OFFSET(VkGpaDeviceClockModeInfoAMD, clockMode, 16);
OFFSET(VkGpaDeviceClockModeInfoAMD, memoryClockRatioToPeak, 20);
OFFSET(VkGpaDeviceClockModeInfoAMD, engineClockRatioToPeak, 24);

SIZE(VkGpaDeviceGetClockInfoAMD, 32);
OFFSET(VkGpaDeviceGetClockInfoAMD, memoryClockRatioToPeak, 16);
OFFSET(VkGpaDeviceGetClockInfoAMD, engineClockRatioToPeak, 20);
OFFSET(VkGpaDeviceGetClockInfoAMD, memoryClockFrequency, 24);
OFFSET(VkGpaDeviceGetClockInfoAMD, engineClockFrequency, 28);

SIZE(VkGpaSessionCreateInfoAMD, 24);
OFFSET(VkGpaSessionCreateInfoAMD, secondaryCopySource, 16);
