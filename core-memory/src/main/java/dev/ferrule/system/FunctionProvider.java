package dev.ferrule.system;

import java.nio.ByteBuffer;

/** Looks up native functions by name. */
@FunctionalInterface
public interface FunctionProvider {
    /**
     * {@return the function's address, or NULL if there is no such function}
     *
     * @param functionName its name
     */
    default long getFunctionAddress(CharSequence functionName) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return getFunctionAddress(stack.ASCII(functionName));
        }
    }

    /**
     * {@return the function's address, or NULL if there is no such function}
     *
     * @param functionName its name, ending in NUL
     */
    long getFunctionAddress(ByteBuffer functionName);
}
