package dev.ferrule.generator.plan;

import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.List;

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
    }

    /** An array inside a struct. The length is that of its view. */
    record Embedded(Item item, int capacity, Length length, boolean text) implements Shape {}

    /** The primitive that carries it in a call. A struct is carried by its address. */
    default Primitive carrier() {
        return this instanceof Scalar scalar ? scalar.primitive() : Primitive.POINTER;
    }
}
