package dev.ferrule.util.shaderc.tools;

import java.lang.foreign.MemoryLayout;
import java.util.Optional;

/**
 * A descriptor, or an array of them, that a shader declares.
 *
 * @param set its descriptor set
 * @param binding its binding in that set
 * @param name the variable's name, or the block's if the variable has none; empty in a stripped module
 * @param descriptorType its {@code VkDescriptorType}. A shader does not say whether a buffer is dynamic, so it is never
 *     one of the {@code …_DYNAMIC} types
 * @param count how many descriptors there are: 1 unless it is an array, and 0 if the array has no size
 * @param layout the contents of one uniform or storage buffer, as {@link SpirvModule#bindings()} describes them
 */
public record DescriptorBinding(
        int set, int binding, String name, int descriptorType, int count, Optional<MemoryLayout> layout) {}
