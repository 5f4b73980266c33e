package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.layout.Abi;
import dev.ferrule.generator.layout.Layout;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.List;

/** The text from which the core learns a struct's members, for messages and layouts. */
record Descriptor(Api api, StructPlan struct, Abi abi) {
    /** The statement that registers the struct. */
    static String registration(Api api, StructPlan struct, long pointers) {
        String text = Literals.perAbi(
                new Descriptor(api, struct, Abi.LINUX).literal(), new Descriptor(api, struct, Abi.WINDOWS).literal());
        return "StructType.describe(MethodHandles.lookup(), SIZEOF, ALIGNOF, " + StructTemplates.mask(pointers)
                + ",\n        " + text
                + nested(api, struct).stream()
                        .map(name -> ",\n        " + name + ".class")
                        .collect(joining()) + ");";
    }

    /** The classes of the structs that lie inside it. */
    private static List<ClassName> nested(Api api, StructPlan struct) {
        return struct.members().stream()
                .filter(member -> !member.isPointer())
                .flatMap(member -> member.shape().structReached().stream())
                .map(type -> api.className(type.decl()))
                .distinct()
                .toList();
    }

    private String literal() {
        return struct.members().stream().map(this::member).collect(joining(" \"\n        + \"", "\"", "\""));
    }

    private String member(Member member) {
        Layout.Slot slot = abi == Abi.LINUX ? member.linux() : member.windows();
        StringBuilder out = new StringBuilder(slot.path() + "," + slot.offset() + ",");
        Type type = api.resolve(member.field().type(), member.field());
        if (type instanceof Type.Array array) {
            out.append(member.has(Attr.TEXT) ? "char" : type(array.element()))
                    .append(",n=")
                    .append(array.length());
        } else {
            out.append(type(type));
        }
        member.field()
                .get(Attr.BITS)
                .ifPresent(width -> out.append(",bits=")
                        .append(slot.shift())
                        .append(':')
                        .append(api.constants().integer(width, member.field())));
        return out.toString();
    }

    private String type(Type type) {
        return switch (type) {
            case Type.Scalar(Primitive primitive, boolean unsigned) ->
                primitive == Primitive.BOOLEAN
                        ? "bool"
                        : (!primitive.isInteger() ? "f" : unsigned ? "u" : "i") + abi.sizeOf(primitive) * Byte.SIZE;
            case Type.Struct nested -> "=" + nested(api, struct).indexOf(api.className(nested.decl()));
            default -> "ptr";
        };
    }
}
