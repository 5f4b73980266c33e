/**
 * Helpers for AMD GPUs: {@link dev.ferrule.vulkan.amd.GpaProfiler} reads hardware counters and
 * timings, and {@link dev.ferrule.vulkan.amd.AmdDeviceReport} collects a device's facts. On other
 * devices, each says which extension is missing.
 */
@NullMarked
package dev.ferrule.vulkan.amd;

import org.jspecify.annotations.NullMarked;
