/** Some of the workloads again, in C and in plain FFM. */
@NullMarked
package dev.ferrule.benchmarks.baseline;

import org.jspecify.annotations.NullMarked;
