package dev.ferrule.generator.layout;

import dev.ferrule.generator.resolve.Primitive;

/** The 64-bit C ABIs. They differ in the size of {@code long} and in how bit fields are packed. */
public enum Abi {
    /** Also macOS. */
    LINUX,
    WINDOWS;

    public int sizeOf(Primitive primitive) {
        return primitive == Primitive.CLONG && this == WINDOWS ? Integer.BYTES : primitive.bytes();
    }
}
