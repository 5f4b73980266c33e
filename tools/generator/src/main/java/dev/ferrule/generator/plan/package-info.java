/** Decides, as data, how Java sees each member, parameter and result. */
@NullMarked
package dev.ferrule.generator.plan;

import org.jspecify.annotations.NullMarked;
