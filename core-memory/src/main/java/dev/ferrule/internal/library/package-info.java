/** Finds, loads and diagnoses native libraries, and guards the signal handlers from them. */
@NullMarked
package dev.ferrule.internal.library;

import org.jspecify.annotations.NullMarked;
