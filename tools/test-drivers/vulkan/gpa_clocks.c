// VK_AMD_gpa_interface: clock modes.
#include "layer.h"

enum { PEAK_MEMORY_MHZ = 1000, PEAK_ENGINE_MHZ = 2400 };

static const struct {
    float memory, engine;
} ratios[] = {
    [VK_GPA_DEVICE_CLOCK_MODE_DEFAULT_AMD] = {0.875f, 0.625f},
    [VK_GPA_DEVICE_CLOCK_MODE_PROFILING_AMD] = {0.75f, 0.5f},
    [VK_GPA_DEVICE_CLOCK_MODE_MIN_MEMORY_AMD] = {0.125f, 0.5f},
    [VK_GPA_DEVICE_CLOCK_MODE_MIN_ENGINE_AMD] = {0.75f, 0.25f},
    [VK_GPA_DEVICE_CLOCK_MODE_PEAK_AMD] = {1, 1},
};

static VkResult SetGpaDeviceClockModeAMD(VkDevice handle, VkGpaDeviceClockModeInfoAMD *info) {
    Device *device = device_of(handle);
    expect_type(device, info, VK_STRUCTURE_TYPE_GPA_DEVICE_CLOCK_MODE_INFO_AMD);
    if (!device->clock_modes) fault(device, "a clock mode was set without the clockModes feature");
    if ((uint32_t)info->clockMode >= COUNT(ratios)) {
        fault(device, "%u is no clock mode", info->clockMode);
        return VK_ERROR_UNKNOWN;
    }
    if (info->clockMode == VK_GPA_DEVICE_CLOCK_MODE_QUERY_AMD) {
        info->memoryClockRatioToPeak = ratios[device->clock_mode].memory;
        info->engineClockRatioToPeak = ratios[device->clock_mode].engine;
        return VK_SUCCESS;
    }
    device->clock_calls++;
    if (device->clocks_fail) return VK_ERROR_UNKNOWN;
    device->clock_mode = info->clockMode;
    return VK_SUCCESS;
}

static VkResult GetGpaDeviceClockInfoAMD(VkDevice handle, VkGpaDeviceGetClockInfoAMD *info) {
    Device *device = device_of(handle);
    expect_type(device, info, VK_STRUCTURE_TYPE_GPA_DEVICE_GET_CLOCK_INFO_AMD);
    info->memoryClockRatioToPeak = ratios[device->clock_mode].memory;
    info->engineClockRatioToPeak = ratios[device->clock_mode].engine;
    info->memoryClockFrequency = PEAK_MEMORY_MHZ * info->memoryClockRatioToPeak;
    info->engineClockFrequency = PEAK_ENGINE_MHZ * info->engineClockRatioToPeak;
    return VK_SUCCESS;
}

const Hook clock_hooks[] = {HOOK(SetGpaDeviceClockModeAMD, GPA), HOOK(GetGpaDeviceClockInfoAMD, GPA), {0}};
