package dev.ferrule.opencl.util;

import java.io.Serial;

/** An OpenCL call returned an error code. */
public sealed class CLException extends RuntimeException permits CLBuildException {
    @Serial
    private static final long serialVersionUID = 1;

    /** The error code. */
    private final int code;

    CLException(int code, String message) {
        super(message);
        this.code = code;
    }

    /** {@return the error code, such as {@code CL_INVALID_VALUE}} */
    public int code() {
        return code;
    }
}
