/**
 * The OpenCL API. {@link dev.ferrule.opencl.CL10} to {@link dev.ferrule.opencl.CL31} hold the core, and each extension
 * has a class of its own. {@link dev.ferrule.opencl.CL} says what a platform or device supports.
 */
@NullMarked
package dev.ferrule.opencl;

import org.jspecify.annotations.NullMarked;
