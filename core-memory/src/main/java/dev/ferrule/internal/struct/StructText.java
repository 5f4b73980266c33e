package dev.ferrule.internal.struct;

import dev.ferrule.internal.raw.Text;
import java.util.StringJoiner;

/** Shows a struct's members as text. */
final class StructText {
    private static final int ELEMENTS_SHOWN = 16;

    private StructText() {}

    static String of(StructType type, long struct) {
        StringJoiner members = new StringJoiner(", ", "[", "]");
        for (Field field : type.fields()) {
            long address = struct + field.offset();
            members.add(field.name() + "=" + (field.isArray() ? array(field, address) : element(field, address)));
        }
        return members.toString();
    }

    private static String array(Field field, long address) {
        if (field.type().equals("char")) {
            return '"' + Text.UTF8.decode(address, Text.UTF8.length(address, field.length())) + '"';
        }
        StringJoiner elements = new StringJoiner(", ", "[", field.length() > ELEMENTS_SHOWN ? ", ...]" : "]");
        for (int i = 0; i < Math.min(field.length(), ELEMENTS_SHOWN); i++) {
            elements.add(element(field, address + (long) i * field.elementSize()));
        }
        return elements.toString();
    }

    private static String element(Field field, long address) {
        StructType nested = field.nested();
        if (nested != null) {
            return of(nested, address);
        }
        long bits = field.readUnsigned(address);
        int unused = Long.SIZE - Byte.SIZE * field.elementSize();
        return switch (field.type()) {
            case "ptr" -> bits == 0 ? "NULL" : "0x" + Long.toHexString(bits);
            case "bool" -> String.valueOf(bits != 0);
            case "f32" -> String.valueOf(Float.intBitsToFloat((int) bits));
            case "f64" -> String.valueOf(Double.longBitsToDouble(bits));
            case "u8", "u16", "u32", "u64" -> Long.toUnsignedString(bits);
            default -> String.valueOf(bits << unused >> unused);
        };
    }
}
