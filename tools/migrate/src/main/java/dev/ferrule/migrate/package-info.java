/**
 * Moves Java sources from LWJGL to Ferrule. {@link dev.ferrule.migrate.Main} reads and writes the
 * files, and {@code Migration} lists the passes in between.
 */
@NullMarked
package dev.ferrule.migrate;

import org.jspecify.annotations.NullMarked;
