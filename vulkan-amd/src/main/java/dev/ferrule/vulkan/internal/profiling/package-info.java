/** What the frame profiler and the counter profilers share. */
@NullMarked
package dev.ferrule.vulkan.internal.profiling;

import org.jspecify.annotations.NullMarked;
