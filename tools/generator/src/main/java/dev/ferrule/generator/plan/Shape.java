package dev.ferrule.generator.plan;

import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.List;
import java.util.Optional;

/** How Java sees a member, parameter or result. */
public sealed interface Shape {
    record Nothing() implements Shape {}

    record Scalar(Primitive primitive, boolean unsigned, boolean asBoolean) implements Shape {}

    /** A pointer as a plain {@code long}. */
    record Address(boolean required) implements Shape {}

    record Handle(ClassName javaClass) implements Shape {}

    record Callback(ClassName javaClass) implements Shape {}

    record ByValue(Type.Struct struct) implements Shape {}

    /** A pointer to one struct. */
    record One(Type.Struct struct, boolean readOnly) implements Shape {}

    /** A pointer to several items. A parameter has an overload for each of the choices. */
    record Many(List<Item> choices, Type target, Length length, boolean text, boolean readOnly) implements Shape {
        public Item item() {
            return choices.getFirst();
        }

        public boolean holdsPointers() {
            return target instanceof Type.Pointer || target instanceof Type.Callback || target instanceof Type.Handle;
        }

        public boolean holdsTexts() {
            return target instanceof Type.Pointer(Type.Scalar(Primitive primitive, boolean unsigned), var _)
                    && primitive == Primitive.BYTE
                    && !unsigned;
        }
    }

    /** An array inside a struct. The length is that of its view. */
    record Embedded(Item item, int capacity, Length length, boolean text) implements Shape {}

    /** Whether C writes through it. */
    default boolean isWritten() {
        return (this instanceof One one && !one.readOnly()) || (this instanceof Many many && !many.readOnly());
    }

    /** The struct that it holds or leads to, directly or through an array of pointers. */
    default Optional<Type.Struct> structReached() {
        return switch (this) {
            case ByValue(Type.Struct struct) -> Optional.of(struct);
            case One one -> Optional.of(one.struct());
            case Embedded array when array.item() instanceof Item.Struct(Type.Struct each) -> Optional.of(each);
            case Many many when many.item() instanceof Item.Struct(Type.Struct each) -> Optional.of(each);
            case Many many when many.target() instanceof Type.Pointer(Type.Struct each, var _) -> Optional.of(each);
            default -> Optional.empty();
        };
    }

    /** The primitive that carries it in a call. A struct is carried by its address. */
    default Primitive carrier() {
        return this instanceof Scalar scalar ? scalar.primitive() : Primitive.POINTER;
    }
}
