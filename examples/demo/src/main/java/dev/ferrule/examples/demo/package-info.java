/** A tour of the four bindings, through their public API alone. {@code Demo} is the main class. */
@NullMarked
package dev.ferrule.examples.demo;

import org.jspecify.annotations.NullMarked;
