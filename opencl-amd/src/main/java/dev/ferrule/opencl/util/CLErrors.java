package dev.ferrule.opencl.util;

import static dev.ferrule.opencl.CL10.CL_SUCCESS;

import dev.ferrule.opencl.internal.ErrorNames;
import java.nio.IntBuffer;

/** Names OpenCL's error codes, and turns them into exceptions. */
public final class CLErrors {
    private CLErrors() {}

    /**
     * Names an error code of OpenCL or of one of its extensions.
     *
     * @param code what a call returned, or wrote to {@code errcode_ret}
     * @return a name such as {@code "CL_INVALID_VALUE"}, or {@code "unknown OpenCL error"}
     */
    public static String name(int code) {
        String name = ErrorNames.errorCodes(code);
        return name.startsWith("CL_") ? name : "unknown OpenCL error";
    }

    /**
     * Throws unless a call succeeded.
     *
     * @param code what the call returned
     * @throws CLException if {@code code} is not {@code CL_SUCCESS}
     */
    public static void check(int code) {
        check(code, "An OpenCL call");
    }

    /**
     * Throws unless a call succeeded, and says what was being done.
     *
     * @param code what the call returned
     * @param action starts the message, as in "<i>action</i> failed with …"
     * @throws CLException if {@code code} is not {@code CL_SUCCESS}
     */
    public static void check(int code, String action) {
        if (code != CL_SUCCESS) {
            throw new CLException(code, describe(code, action));
        }
    }

    /**
     * Throws unless a call that reports through {@code errcode_ret} succeeded.
     *
     * @param errcodeRet the buffer that the call was given; its position does not move
     * @throws CLException if the value at its position is not {@code CL_SUCCESS}
     */
    public static void check(IntBuffer errcodeRet) {
        check(errcodeRet.get(errcodeRet.position()));
    }

    static String describe(int code, String action) {
        return action + " failed with " + name(code) + " (" + code + ")";
    }
}
