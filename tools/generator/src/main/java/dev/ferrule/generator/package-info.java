/** Turns a binding's description into Java source at build time. */
@NullMarked
package dev.ferrule.generator;

import org.jspecify.annotations.NullMarked;
