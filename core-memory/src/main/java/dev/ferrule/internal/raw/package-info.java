/** Unchecked access to memory, text and libc. */
@NullMarked
package dev.ferrule.internal.raw;

import org.jspecify.annotations.NullMarked;
