package dev.ferrule.generator.resolve;

import java.util.Locale;

/** The kinds of scalar that Java tells apart. */
public enum Primitive {
    BOOLEAN("boolean", "Byte", 1),
    BYTE("byte", "Byte", 1),
    SHORT("short", "Short", 2),
    INT("int", "Int", 4),
    LONG("long", "Long", 8),
    FLOAT("float", "Float", 4),
    DOUBLE("double", "Double", 8),
    /** A pointer, or an integer of that size. */
    POINTER("long", "Pointer", 8),
    /** C's {@code long}, which has only 4 bytes on Windows. */
    CLONG("long", "CLong", 8);

    private final String javaType;
    private final String title;
    private final int bytes;

    Primitive(String javaType, String title, int bytes) {
        this.javaType = javaType;
        this.title = title;
        this.bytes = bytes;
    }

    public String javaType() {
        return javaType;
    }

    /** The word for it in names such as {@code IntBuffer} and {@code getInt}. */
    public String title() {
        return title;
    }

    /** The size on Linux and macOS. */
    public int bytes() {
        return bytes;
    }

    /** The word for it in {@code @types}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isInteger() {
        return this != BOOLEAN && this != FLOAT && this != DOUBLE;
    }
}
