/**
 * Helpers for the chores that every user of shaderc and SPIRV-Tools repeats.
 *
 * <p>{@link dev.ferrule.util.shaderc.tools.ShaderCompiler} turns GLSL or HLSL into a {@link
 * dev.ferrule.util.shaderc.tools.SpirvModule}, which can be read, validated, optimised and disassembled. Everything
 * here is immutable, safe to share between threads, and has nothing to free.
 */
package dev.ferrule.util.shaderc.tools;
