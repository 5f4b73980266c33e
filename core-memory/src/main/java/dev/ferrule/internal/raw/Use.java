package dev.ferrule.internal.raw;

/** Flags that say how C uses a pointer, and so what its target must be like. */
public final class Use {
    public static final int IN = 0;

    /** C writes through the pointer. */
    public static final int OUT = 1;

    public static final int IN_OR_NULL = 2;
    public static final int OUT_OR_NULL = OUT | IN_OR_NULL;

    /** A {@code ByteBuffer} that must end in NUL. */
    public static final int TEXT = 4;

    /** The count may not be zero, so a buffer that is used up was not flipped. */
    public static final int NONEMPTY = 8;

    /** The elements' byte order does not matter. */
    public static final int ANY_ORDER = 16;

    /** The member has no count, or one that only its own setter writes, so the count can never outgrow the target. */
    public static final int SELF_SIZED = 32;

    private Use() {}
}
