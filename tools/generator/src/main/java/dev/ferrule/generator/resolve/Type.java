package dev.ferrule.generator.resolve;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import java.util.List;

/** A C type with its names looked up and its typedefs removed. */
public sealed interface Type {
    record Nothing() implements Type {}

    record Opaque() implements Type {}

    record Scalar(Primitive primitive, boolean unsigned) implements Type {}

    /** A named pointer to void or to an opaque type. */
    record Reference() implements Type {}

    record Handle(ClassName javaClass) implements Type {}

    record Callback(ClassName javaClass) implements Type {}

    /** For an alias, the class is the alias's own and the declaration is its target. */
    record Struct(ClassName javaClass, Decl.Struct decl) implements Type {}

    record Inline(boolean union, List<Field> members) implements Type {}

    record Pointer(Type target, boolean readOnly) implements Type {}

    /** Dimensions are flattened, so the element is no array. */
    record Array(Type element, int length, boolean readOnly) implements Type {}
}
