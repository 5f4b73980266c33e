/** What the frame profiler costs. LWJGL has none, so it is compared with raw timestamps. */
@NullMarked
package dev.ferrule.benchmarks.profiler;

import org.jspecify.annotations.NullMarked;
