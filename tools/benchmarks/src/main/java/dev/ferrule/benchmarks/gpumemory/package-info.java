/** Ferrule's allocator of device memory beside VMA, on the same sequence of buffers. */
@NullMarked
package dev.ferrule.benchmarks.gpumemory;

import org.jspecify.annotations.NullMarked;
