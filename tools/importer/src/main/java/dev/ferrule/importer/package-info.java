/** Turns registries and C headers into descriptions. */
@NullMarked
package dev.ferrule.importer;

import org.jspecify.annotations.NullMarked;
