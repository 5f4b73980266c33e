package dev.ferrule.system;

import java.nio.ByteBuffer;

/** Also looks up functions that belong to one handle, such as an OpenCL platform. */
public interface FunctionProviderLocal extends FunctionProvider {
    /**
     * {@return the function's address for the handle, or NULL if it has no such function}
     *
     * @param handle the handle
     * @param functionName the function's name
     */
    default long getFunctionAddress(long handle, CharSequence functionName) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return getFunctionAddress(handle, stack.ASCII(functionName));
        }
    }

    /**
     * {@return the function's address for the handle, or NULL if it has no such function}
     *
     * @param handle the handle
     * @param functionName the function's name, ending in NUL
     */
    long getFunctionAddress(long handle, ByteBuffer functionName);
}
