/** Outlines a C or C++ project. */
@NullMarked
package dev.ferrule.examples.outline;

import org.jspecify.annotations.NullMarked;
