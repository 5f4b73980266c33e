/** The Maven plugin. */
@NullMarked
package dev.ferrule.maven;

import org.jspecify.annotations.NullMarked;
