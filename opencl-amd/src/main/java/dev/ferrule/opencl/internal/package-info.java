/** Finds the OpenCL loader, and names errors. Not exported. */
@NullMarked
package dev.ferrule.opencl.internal;

import org.jspecify.annotations.NullMarked;
