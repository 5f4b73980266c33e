package dev.ferrule.internal.raw;

import java.util.List;

/** How the 64-bit platforms' C types differ. */
public final class Abi {
    public static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");
    public static final boolean LINUX = System.getProperty("os.name", "").startsWith("Linux");
    public static final boolean X64 = List.of("amd64", "x86_64").contains(System.getProperty("os.arch", ""));
    public static final int CLONG_SIZE = WINDOWS ? Integer.BYTES : Long.BYTES;

    private Abi() {}

    /** The value of a C {@code long} that came back in a 64-bit register. */
    public static long fromCLong(long register) {
        return WINDOWS ? (int) register : register;
    }

    public static long fromUnsignedCLong(long register) {
        return WINDOWS ? Integer.toUnsignedLong((int) register) : register;
    }
}
