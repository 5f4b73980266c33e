/**
 * The C interfaces of shaderc ({@code Shaderc}), SPIRV-Tools ({@code SPV}, {@code SPVOptimizer}) and glslang ({@code
 * GLSLang}, {@code GLSLangResourceLimits}). Each class loads its library at its first call; structs and constants load
 * none.
 */
package dev.ferrule.util.shaderc;
