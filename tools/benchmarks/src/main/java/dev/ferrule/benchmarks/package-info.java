/** Runs the benchmarks and prints their ratios to LWJGL. */
@NullMarked
package dev.ferrule.benchmarks;

import org.jspecify.annotations.NullMarked;
