/** Buffers of pointers and of C {@code long}s, and buffers that the garbage collector frees. */
@NullMarked
package dev.ferrule;

import org.jspecify.annotations.NullMarked;
