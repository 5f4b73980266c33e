/** Finds the Vulkan loader. Not exported. */
@NullMarked
package dev.ferrule.vulkan.internal;

import org.jspecify.annotations.NullMarked;
