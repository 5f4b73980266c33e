package dev.ferrule.util.shaderc.tools;

import java.lang.foreign.MemoryLayout;

/**
 * A shader's push constants.
 *
 * @param name the variable's name, or the block's if the variable has none; empty in a stripped module
 * @param offset where its members start, for a {@code VkPushConstantRange}
 * @param size the bytes from there to their end, for the same
 * @param layout the members, as {@link SpirvModule#bindings()} describes them. It starts at offset 0, with padding if
 *     need be, and ends at {@code offset + size}
 */
public record PushConstantBlock(String name, int offset, int size, MemoryLayout layout) {}
