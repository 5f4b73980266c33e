package dev.ferrule.util.shaderc.tools;

import java.util.List;

/**
 * The outcome of a successful compilation.
 *
 * @param module the SPIR-V
 * @param warnings what the compiler warned of, in the order found
 */
public record CompiledShader(SpirvModule module, List<ShaderMessage> warnings) {
    /** Copies the warnings, so that the record is immutable. */
    public CompiledShader {
        warnings = List.copyOf(warnings);
    }
}
