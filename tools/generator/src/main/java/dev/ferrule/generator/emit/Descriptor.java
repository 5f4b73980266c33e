package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.layout.Abi;
import dev.ferrule.generator.layout.Layout;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;

/** The text from which the core learns a struct's members, for messages, layouts and the search for dead targets. */
record Descriptor(Api api, StructPlan struct, Abi abi) {
    /** The statement that registers the struct. */
    static String registration(Api api, StructPlan struct) {
        String tag = struct.members().stream()
                .filter(member -> member.has(Attr.DEFAULT) && struct.chain().isPresent())
                .findFirst()
                .map(member -> Literals.constantOrJava(
                        member.field().get(Attr.DEFAULT).orElseThrow(), Primitive.INT, api, member.field()))
                .orElse("StructType.UNTAGGED");
        String text = Literals.perAbi(
                new Descriptor(api, struct, Abi.LINUX).literal(), new Descriptor(api, struct, Abi.WINDOWS).literal());
        return "StructType.describe(" + struct.javaClass() + ".class, SIZEOF, ALIGNOF, " + tag + ",\n        " + text
                + ");";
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
        out.append(member.has(Attr.CHAIN) ? ",chain" : target(member));
        return out.append(member.mayBeIgnored() && !(member.shape() instanceof Shape.Scalar) ? ",lax" : "")
                .toString();
    }

    private String type(Type type) {
        return switch (type) {
            case Type.Scalar(Primitive primitive, boolean unsigned) ->
                primitive == Primitive.BOOLEAN
                        ? "bool"
                        : (!primitive.isInteger() ? "f" : unsigned ? "u" : "i") + abi.sizeOf(primitive) * Byte.SIZE;
            case Type.Struct nested -> "=" + className(nested);
            default -> "ptr";
        };
    }

    private String target(Member member) {
        if (member.shape() instanceof Shape.One one) {
            return ",to=" + className(one.struct());
        }
        if (!(member.shape() instanceof Shape.Many many)
                || !(many.length() instanceof Length.Count(var _, boolean inBytes))) {
            return "";
        }
        String count = ",count="
                + struct.countOf(member)
                        .orElseThrow(() -> member.field().error("its count is @hidden."))
                        .linux()
                        .path();
        if (inBytes) {
            return count + ",unit=1";
        }
        return switch (many.item()) {
            case Item.Struct(Type.Struct items) -> ",to=" + className(items) + count;
            case Item.Scalar _
            when many.target() instanceof Type.Pointer(Type to, var _) ->
                ",to=*" + (to instanceof Type.Struct items ? className(items) : "") + count;
            case Item.Scalar(Primitive primitive) -> count + ",unit=" + abi.sizeOf(primitive);
        };
    }

    private String className(Type.Struct type) {
        ClassName name = api.className(type.decl());
        return name.packageName().equals(struct.javaClass().packageName()) ? name.simpleName() : name.qualified();
    }
}
