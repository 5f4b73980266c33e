/**
 * Hardware counters and device facts, made for AMD GPUs. {@link dev.ferrule.vulkan.amd.CounterProfiler} reads
 * counters by name, {@link dev.ferrule.vulkan.amd.GpaProfiler} reads them by number, and {@link
 * dev.ferrule.vulkan.amd.AmdDeviceReport} collects a device's facts. On other devices, each says which extension is
 * missing.
 */
@NullMarked
package dev.ferrule.vulkan.amd;

import org.jspecify.annotations.NullMarked;
