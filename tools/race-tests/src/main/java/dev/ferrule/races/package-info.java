/** Races between threads that use the core. Any outcome that a test does not list is forbidden. */
@NullMarked
package dev.ferrule.races;

import org.jspecify.annotations.NullMarked;
