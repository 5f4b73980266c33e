package dev.ferrule.util.shaderc.tools;

/**
 * An input or output of a stage. Each member of a block or struct is one of its own. Where a stage has an array with an
 * element for each vertex, this describes one element.
 *
 * @param location its first location
 * @param component its first component there
 * @param name its name; empty in a stripped module
 * @param format the {@code VkFormat} that matches it, or each column of a matrix, or each element of an array;
 *     {@code VK_FORMAT_UNDEFINED} for a struct within a struct or array
 * @param locationCount how many locations it takes
 */
public record StageVariable(int location, int component, String name, int format, int locationCount) {}
