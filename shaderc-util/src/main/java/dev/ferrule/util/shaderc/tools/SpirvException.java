package dev.ferrule.util.shaderc.tools;

import java.io.Serial;

/** Thrown when a SPIR-V module or its assembly text is malformed or invalid. The message says where and why. */
public final class SpirvException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    /** The {@code spv_result_t}. */
    private final int result;

    SpirvException(int result, String message) {
        super(message);
        this.result = result;
    }

    /** {@return the kind of fault, a constant such as {@code SPV.SPV_ERROR_INVALID_ID}} */
    public int result() {
        return result;
    }
}
