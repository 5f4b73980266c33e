/** Lays structs out as each ABI's C compiler does. */
@NullMarked
package dev.ferrule.generator.layout;

import org.jspecify.annotations.NullMarked;
