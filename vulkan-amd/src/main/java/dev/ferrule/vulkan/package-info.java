/** Vulkan's structs, constants, functions and dispatchable handles. */
@NullMarked
package dev.ferrule.vulkan;

import org.jspecify.annotations.NullMarked;
