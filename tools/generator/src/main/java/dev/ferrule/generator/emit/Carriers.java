package dev.ferrule.generator.emit;

import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Primitive;

/** How values cross between Java and C, in calls and in callbacks. */
final class Carriers {
    private Carriers() {}

    /** The Java type that carries the value. A struct travels as its address. */
    static String type(Shape shape) {
        return shape instanceof Shape.Nothing
                ? "void"
                : shape.carrier() == Primitive.BOOLEAN
                        ? "byte"
                        : shape.carrier().javaType();
    }

    /** The class that tells the core what C expects. */
    static String classLiteral(Shape shape) {
        return (shape instanceof Shape.ByValue byValue
                        ? byValue.struct().javaClass().simpleName()
                        : type(shape)) + ".class";
    }

    /** Whether the typed API shows it as a {@code boolean}. */
    static boolean isBoolean(Shape shape) {
        return shape instanceof Shape.Scalar(Primitive primitive, var _, boolean asBoolean)
                && (asBoolean || primitive == Primitive.BOOLEAN);
    }

    /** The type that the typed API gives a number or an address. */
    static String publicType(Shape shape) {
        return isBoolean(shape) ? "boolean" : type(shape);
    }

    static String fromBoolean(String value, Shape shape) {
        return shape.carrier().bytes() < Integer.BYTES
                ? "(" + type(shape) + ") (" + value + " ? 1 : 0)"
                : value + " ? 1 : 0";
    }

    /** On Windows, the upper half of a register that holds a C {@code long} is noise. */
    static String received(String value, Shape shape) {
        return shape instanceof Shape.Scalar(Primitive primitive, boolean unsigned, var _)
                        && primitive == Primitive.CLONG
                ? (unsigned ? "Abi.fromUnsignedCLong(" : "Abi.fromCLong(") + value + ")"
                : value;
    }
}
