/** Reads the XML of Khronos registries. */
@NullMarked
package dev.ferrule.importer.xml;

import org.jspecify.annotations.NullMarked;
