/** Reads C headers through libclang. */
@NullMarked
package dev.ferrule.importer.headers;

import org.jspecify.annotations.NullMarked;
