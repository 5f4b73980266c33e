/** Imports Khronos' {@code cl.xml}. */
@NullMarked
package dev.ferrule.importer.opencl;

import org.jspecify.annotations.NullMarked;
