package dev.ferrule.generator.plan;

import dev.ferrule.generator.resolve.Primitive;

/** The way in which one overload supplies one C parameter. */
public sealed interface Argument {
    Parameter parameter();

    /** A number, address, handle, callback or single struct. */
    record Plain(Parameter parameter) implements Argument {}

    record Buffer(Parameter parameter, Item item) implements Argument {}

    /** A Java array, which is copied for the call. */
    record Array(Parameter parameter, Primitive primitive) implements Argument {}

    /** A {@code CharSequence}, which is encoded for the call. */
    record Text(Parameter parameter) implements Argument {}

    /** One value in place of a buffer. */
    record Single(Parameter parameter, Item item) implements Argument {}

    /** A few numbers in place of a buffer. */
    record Values(Parameter parameter, Primitive primitive, int count) implements Argument {}

    /** Texts or byte buffers, or just one, in place of a buffer of pointers to them. */
    record Each(Parameter parameter, boolean text, boolean single) implements Argument {}

    /** Not in the signature: the sizes of what an {@link Each} holds. */
    record Sizes(Parameter parameter, Each of) implements Argument {}

    /** Not in the signature: the size of another argument. */
    record Count(Parameter parameter, Argument of) implements Argument {}

    /** Not in the signature: a Java expression. */
    record Implicit(Parameter parameter, String expression) implements Argument {}

    /** Not in the signature: room for C to write the result's length. */
    record ResultLength(Parameter parameter, Primitive primitive) implements Argument {}
}
