/**
 * Ferrule's Vulkan beside LWJGL's GLFW and VMA. The window uses none of Ferrule's helpers, so that
 * the tests can build it on LWJGL too.
 */
@NullMarked
package dev.ferrule.examples.window;

import org.jspecify.annotations.NullMarked;
