package dev.ferrule.util.shaderc;

import dev.ferrule.internal.memory.Loan;

/** glslang's static resource limits, which are lent for ever and may not be freed. */
final class GlslangStatics {
    static final Loan OWNER = new Loan("glslang's static data");

    private GlslangStatics() {}
}
