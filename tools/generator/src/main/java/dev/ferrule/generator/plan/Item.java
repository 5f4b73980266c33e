package dev.ferrule.generator.plan;

import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;

/** What a buffer holds. */
public sealed interface Item {
    record Scalar(Primitive primitive) implements Item {}

    record Struct(Type.Struct type) implements Item {}

    static Item bytes() {
        return new Scalar(Primitive.BYTE);
    }

    default String bufferType() {
        return switch (this) {
            case Scalar(Primitive primitive) -> primitive.title() + "Buffer";
            case Struct(Type.Struct type) -> type.javaClass() + ".Buffer";
        };
    }

    default String javaType() {
        return switch (this) {
            case Scalar(Primitive primitive) -> primitive.javaType();
            case Struct(Type.Struct type) -> type.javaClass().simpleName();
        };
    }

    /** A Java expression for one item's size in bytes. */
    default String size() {
        return switch (this) {
            case Scalar(Primitive primitive) ->
                primitive == Primitive.CLONG ? "Pointer.CLONG_SIZE" : String.valueOf(primitive.bytes());
            case Struct(Type.Struct type) -> type.javaClass() + ".SIZEOF";
        };
    }

    default boolean isOneByte() {
        return equals(bytes());
    }

    /** Whether its buffer is one of {@code java.nio}'s, which have no owner. */
    default boolean isNio() {
        return this instanceof Scalar(Primitive primitive)
                && primitive != Primitive.POINTER
                && primitive != Primitive.CLONG;
    }
}
