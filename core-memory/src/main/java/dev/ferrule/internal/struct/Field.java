package dev.ferrule.internal.struct;

import dev.ferrule.internal.raw.Raw;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One member of a struct, as its descriptor gives it.
 *
 * @param type {@code bool}, {@code char}, {@code ptr}, a letter with a width in bits, or {@code =} with the index of a
 *     nested struct
 */
record Field(StructType holder, String name, int offset, String type, Map<String, String> attributes) {
    /** Parses {@code name,offset,type[,attribute=value]...}. */
    static Field parse(StructType holder, String text) {
        String[] parts = text.split(",", -1);
        Map<String, String> attributes = new HashMap<>();
        for (int i = 3; i < parts.length; i++) {
            String[] pair = parts[i].split("=", 2);
            attributes.put(pair[0], pair[1]);
        }
        return new Field(holder, parts[0], Integer.parseInt(parts[1]), parts[2], attributes);
    }

    boolean isArray() {
        return attributes.containsKey("n");
    }

    int length() {
        return Integer.parseInt(attributes.getOrDefault("n", "1"));
    }

    boolean isBitField() {
        return attributes.containsKey("bits");
    }

    @Nullable
    StructType nested() {
        return type.startsWith("=") ? holder.nested(typeNumber()) : null;
    }

    int elementSize() {
        StructType nested = nested();
        if (nested != null) {
            return nested.size();
        }
        return switch (type) {
            case "bool", "char" -> 1;
            case "ptr" -> Long.BYTES;
            default -> typeNumber() / Byte.SIZE;
        };
    }

    private int typeNumber() {
        return Integer.parseInt(type, 1, type.length(), 10);
    }

    int end() {
        return offset + length() * elementSize();
    }

    /** The bits of an integer member or element, zero-extended. */
    long readUnsigned(long address) {
        long unit = Raw.getUnsigned(address, elementSize());
        String bits = attributes.get("bits");
        if (bits == null) {
            return unit;
        }
        String[] shiftAndWidth = bits.split(":", 2);
        return unit >>> Integer.parseInt(shiftAndWidth[0]) & (-1L >>> -Integer.parseInt(shiftAndWidth[1]));
    }

    @Override
    public String toString() {
        return holder + "." + name;
    }
}
