package dev.ferrule.generator.resolve;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The types that need no declaration. */
final class BuiltIns {
    private static final Map<String, Type> TYPES = new HashMap<>();

    static {
        TYPES.put("void", new Type.Nothing());
        add(Primitive.BOOLEAN, true, "bool", "_Bool");
        add(Primitive.BYTE, false, "char", "signed char", "int8_t");
        add(Primitive.BYTE, true, "unsigned char", "uint8_t");
        add(Primitive.SHORT, false, "short", "int16_t");
        add(Primitive.SHORT, true, "unsigned short", "uint16_t");
        add(Primitive.INT, false, "int", "int32_t");
        add(Primitive.INT, true, "unsigned", "unsigned int", "uint32_t");
        add(Primitive.LONG, false, "long long", "int64_t");
        add(Primitive.LONG, true, "unsigned long long", "uint64_t");
        add(Primitive.CLONG, false, "long");
        add(Primitive.CLONG, true, "unsigned long");
        add(Primitive.POINTER, false, "ssize_t", "ptrdiff_t", "intptr_t");
        add(Primitive.POINTER, true, "size_t", "uintptr_t");
        add(Primitive.FLOAT, false, "float");
        add(Primitive.DOUBLE, false, "double");
    }

    private BuiltIns() {}

    private static void add(Primitive primitive, boolean unsigned, String... names) {
        for (String name : names) {
            TYPES.put(name, new Type.Scalar(primitive, unsigned));
        }
    }

    static Optional<Type> find(String name) {
        return Optional.ofNullable(TYPES.get(name));
    }
}
