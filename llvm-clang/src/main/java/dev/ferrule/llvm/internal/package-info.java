/** Finds and loads the three libraries. */
@NullMarked
package dev.ferrule.llvm.internal;

import org.jspecify.annotations.NullMarked;
