/** Small Vulkan programs. */
@NullMarked
package dev.ferrule.examples.vulkan;

import org.jspecify.annotations.NullMarked;
