package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Element;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.Locale;

/** Spells C's constants in Java. */
final class Literals {
    private Literals() {}

    static String declaration(Decl.Constant constant, Api api) {
        String name = constant.get(Attr.NAME).orElse(constant.name());
        String literal = api.constants().literal(constant.value(), constant);
        if (literal.startsWith("\"")) {
            return "public static final String " + name + " = " + literal + ";";
        }
        Primitive primitive = api.resolve(constant.type(), constant) instanceof Type.Scalar scalar
                ? scalar.primitive()
                : Primitive.POINTER;
        return "public static final " + primitive.javaType() + " " + name + " = "
                + number(literal, primitive, api, constant) + ";";
    }

    /** A constant's value if that is what the text names, and otherwise the text, taken to be Java. */
    static String constantOrJava(String text, Primitive primitive, Api api, Element user) {
        boolean constant = api.constants().find(text).isPresent() || text.matches("-?\\d+");
        return constant ? number(api.constants().literal(text, user), primitive, api, user) : text;
    }

    /** An int that depends on the ABI. */
    static String perAbi(Object linux, Object windows) {
        return linux.equals(windows) ? linux.toString() : "Abi.WINDOWS ? " + windows + " : " + linux;
    }

    private static String number(String literal, Primitive primitive, Api api, Element user) {
        return switch (primitive) {
            case FLOAT, DOUBLE -> floating(literal, primitive, user);
            case BOOLEAN -> String.valueOf(api.constants().integer(literal, user) != 0);
            case BYTE, SHORT, INT, LONG, POINTER, CLONG ->
                integer(api.constants().integer(literal, user), literal.startsWith("0x"), primitive, user);
        };
    }

    private static String integer(long value, boolean hex, Primitive primitive, Element user) {
        int spare = Long.SIZE - primitive.bytes() * Byte.SIZE;
        long signed = value << spare >> spare;
        if (signed != value && value << spare >>> spare != value) {
            throw user.error(value + " does not fit in " + primitive.bytes() + " bytes.");
        }
        String digits = hex ? "0x" + Long.toHexString(value).toUpperCase(Locale.ROOT) : Long.toString(signed);
        return switch (primitive) {
            case BYTE, SHORT -> "(" + primitive.javaType() + ") " + digits;
            case INT -> hex && value < 0 ? Long.toString(signed) : digits;
            default -> digits + "L";
        };
    }

    private static String floating(String literal, Primitive primitive, Element user) {
        try {
            double value = primitive == Primitive.FLOAT ? Float.parseFloat(literal) : Double.parseDouble(literal);
            String box = primitive.title();
            if (Double.isNaN(value)) {
                return box + ".NaN";
            }
            if (Double.isInfinite(value)) {
                return box + (value > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY");
            }
            return primitive == Primitive.FLOAT ? (float) value + "f" : String.valueOf(value);
        } catch (NumberFormatException e) {
            throw user.error(literal + " is neither a number nor a declared constant.");
        }
    }
}
