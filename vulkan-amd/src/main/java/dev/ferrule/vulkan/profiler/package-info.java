/**
 * GPU timings inside a frame loop, on any vendor's device: {@link dev.ferrule.vulkan.profiler.FrameProfiler} records
 * named scopes, and {@link dev.ferrule.vulkan.profiler.FrameReport} has their statistics and timeline.
 */
@NullMarked
package dev.ferrule.vulkan.profiler;

import org.jspecify.annotations.NullMarked;
