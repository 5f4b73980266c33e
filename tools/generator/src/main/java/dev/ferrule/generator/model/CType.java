package dev.ferrule.generator.model;

import java.util.List;

/** A C type as it is spelled. Names stay symbolic until a layout is computed for an ABI. */
public sealed interface CType {
    /** A built-in or declared type; {@code constant} is C's {@code const}. */
    record Named(String name, boolean constant) implements CType {}

    /** {@code constant} says that the pointer itself is {@code const}, as in {@code char* const}. */
    record Pointer(CType target, boolean constant) implements CType {}

    /** The length is a number or a constant's name. {@code float[3][4]} is 3 arrays of 4. */
    record Array(CType element, String length) implements CType {}

    /** A struct or union without a name, as the type of a member. */
    record Inline(boolean union, List<Field> members) implements CType {
        public Inline {
            members = List.copyOf(members);
        }
    }

    static CType named(String name) {
        return new Named(name, false);
    }

    default String spelling() {
        return switch (this) {
            case Named(String name, boolean constant) -> constant ? "const " + name : name;
            case Pointer(CType target, boolean constant) -> target.spelling() + (constant ? "* const" : "*");
            case Array array -> {
                StringBuilder lengths = new StringBuilder();
                CType inner = array;
                for (; inner instanceof Array(CType element, String length); inner = element) {
                    lengths.append('[').append(length).append(']');
                }
                yield inner.spelling() + lengths;
            }
            case Inline inline -> inline.union() ? "union" : "struct";
        };
    }
}
