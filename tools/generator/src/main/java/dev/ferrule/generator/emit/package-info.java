/** Prints plans as Java source. */
@NullMarked
package dev.ferrule.generator.emit;

import org.jspecify.annotations.NullMarked;
