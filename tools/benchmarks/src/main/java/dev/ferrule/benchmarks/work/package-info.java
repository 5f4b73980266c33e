/**
 * The workloads, in the API that Ferrule and LWJGL share. The build copies this package to
 * {@code org.lwjgl.benchmarks.work}, changing only the package names.
 */
@NullMarked
package dev.ferrule.benchmarks.work;

import org.jspecify.annotations.NullMarked;
