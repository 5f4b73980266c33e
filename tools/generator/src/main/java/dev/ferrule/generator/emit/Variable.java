package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.CType;

/** A Java method's parameter. The C type is empty where it would add nothing. */
record Variable(String nativeType, String type, String name) {
    static Variable of(String type, String name) {
        return new Variable("", type, name);
    }

    static Variable of(CType cType, String type, String name) {
        return new Variable(nativeType(cType, type), type, name);
    }

    static String nativeType(CType cType, String javaType) {
        String spelling = cType.spelling();
        return spelling.equals(javaType) && !javaType.equals("long") ? "" : spelling;
    }

    /** Puts {@code @Nullable} where Java wants it, as in {@code VkRect2D.@Nullable Buffer}. */
    static String nullableIf(boolean nullable, String type) {
        if (!nullable) {
            return type;
        }
        if (type.endsWith("[]")) {
            return type.replace("[]", " @Nullable []");
        }
        int start = type.lastIndexOf('.') + 1;
        return type.substring(0, start) + "@Nullable " + type.substring(start);
    }

    String declaration() {
        return (nativeType.isEmpty() ? "" : "@NativeType(" + Template.quote(nativeType) + ") ") + type + " " + name;
    }
}
