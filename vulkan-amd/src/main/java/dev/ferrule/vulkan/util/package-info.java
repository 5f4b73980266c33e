/** Helpers for the chores that every Vulkan program repeats. */
@NullMarked
package dev.ferrule.vulkan.util;

import org.jspecify.annotations.NullMarked;
