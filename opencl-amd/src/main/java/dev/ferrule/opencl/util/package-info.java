/**
 * Helpers for the chores of every OpenCL program: checking results, listing devices, reading
 * {@code clGet…Info} values, building programs, and reporting on an AMD device. Handles are the
 * binding's own {@code long} values, so helpers and plain calls mix freely.
 */
@NullMarked
package dev.ferrule.opencl.util;

import org.jspecify.annotations.NullMarked;
