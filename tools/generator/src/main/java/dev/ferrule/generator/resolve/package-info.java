/** Looks up the names in a description. */
@NullMarked
package dev.ferrule.generator.resolve;

import org.jspecify.annotations.NullMarked;
