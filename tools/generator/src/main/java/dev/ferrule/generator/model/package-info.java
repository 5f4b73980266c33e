/** What a description says, as immutable values. Importers build these, and the parser reads them. */
@NullMarked
package dev.ferrule.generator.model;

import org.jspecify.annotations.NullMarked;
