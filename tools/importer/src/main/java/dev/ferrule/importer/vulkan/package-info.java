/** Imports vk.xml and video.xml. */
@NullMarked
package dev.ferrule.importer.vulkan;

import org.jspecify.annotations.NullMarked;
