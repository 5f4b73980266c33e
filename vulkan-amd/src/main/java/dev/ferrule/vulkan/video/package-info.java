/** The codec structs and constants that Vulkan's video extensions use. */
@NullMarked
package dev.ferrule.vulkan.video;

import org.jspecify.annotations.NullMarked;
