/** Reads and writes the description format. */
@NullMarked
package dev.ferrule.generator.text;

import org.jspecify.annotations.NullMarked;
