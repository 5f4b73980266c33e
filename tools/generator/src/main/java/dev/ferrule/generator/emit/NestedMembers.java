package dev.ferrule.generator.emit;

import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.PointerMasks;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.List;

/** Accessors for the structs and arrays that lie inside a struct. */
final class NestedMembers {
    private static final Variable INDEX = Variable.of("int", "index");

    private final MemberCode code;
    private final PointerMasks masks;

    NestedMembers(MemberCode code, PointerMasks masks) {
        this.code = code;
        this.masks = masks;
    }

    void addStruct(Shape.ByValue shape) {
        addStruct(shape.struct(), code.offset, List.of(), "{}");
        code.refusals = value -> "Args.view(" + value + ", " + code.label() + ", Use.IN);";
    }

    void addArray(Shape.Embedded shape) {
        Item item = shape.item();
        addWholeArray(shape);
        if (shape.text()) {
            String text = "Members.arrayString(this, " + code.offset + ", " + shape.capacity() + ")";
            Variable head = Variable.of(code.member.field().type(), "String", code.name + "String");
            code.add(Accessor.getter(code.doc("Decodes {} as UTF-8."), head, List.of(), text));
            return;
        }
        String offset = code.offset + " + " + item.size() + " * Checks.index(index, " + shape.capacity() + ")";
        switch (item) {
            case Item.Struct(Type.Struct each) -> addStruct(each, offset, List.of(INDEX), "one element of {}");
            case Item.Scalar(Primitive primitive) -> addElement(primitive, offset);
        }
    }

    private void addWholeArray(Shape.Embedded shape) {
        Item item = shape.item();
        String items = code.items(shape.length(), item);
        if (!shape.length().equals(new Length.Formula(String.valueOf(shape.capacity()), false))) {
            items = "(int) Math.min(" + items + ", " + shape.capacity() + ")";
        }
        String view = item.isNio()
                ? MemberCode.nio(
                        item, "Members.arrayBytes(this, " + code.offset + ", " + item.size() + " * " + items + ")")
                : "Members.nestedArray(this, " + code.offset + ", " + Blanks.buffer(item, items) + ")";
        code.add(Accessor.getter(code.doc("A view of {}."), code.head(item.bufferType()), List.of(), view));
        if (code.member.hasSetter()) {
            code.refusals = value -> Uses.address(value, item, code.label(), shape.text() ? "Use.TEXT" : "Use.IN")
                    + ";\n" + "Args.fits(" + value + ".remaining(), " + shape.capacity() + ", " + code.label() + ");";
            String copy = code.refusals.apply("value") + "\nMembers.copyInto(this, " + code.offset + ", "
                    + Unloaded.buffer("value", item) + (item.isNio() ? "" : ", " + StructTemplates.mask(masks.of(item)))
                    + ");";
            code.add(Accessor.setter(
                    code.doc("Copies into {}."), code.name, List.of(code.value(item.bufferType())), copy));
            if (item instanceof Item.Struct) {
                addConsumer(item.bufferType(), List.of(), "{}");
            }
        }
    }

    private void addStruct(Type.Struct struct, String offset, List<Variable> index, String what) {
        String type = struct.javaClass().simpleName();
        String view = "Members.nested(this, " + offset + ", " + code.blank(struct) + ")";
        Variable head = index.isEmpty() ? code.head(type) : Variable.of(type, code.name);
        code.add(Accessor.getter(code.doc("A view of " + what + "."), head, index, view)
                .onAnyView());
        if (code.member.hasSetter()) {
            String copy = "Members.copy(value, this, " + offset + ", " + type + ".SIZEOF, "
                    + StructTemplates.mask(masks.of(struct.decl())) + ");";
            code.add(Accessor.setter(
                            code.doc("Copies into " + what + "."),
                            code.name,
                            after(index, Variable.of(type, "value")),
                            copy)
                    .onAnyView());
            addConsumer(type, index, what);
        }
    }

    private void addConsumer(String type, List<Variable> index, String what) {
        code.accessors.add(Accessor.setter(
                        code.doc("Passes a view of " + what + " to the consumer."),
                        code.name,
                        after(index, Variable.of("Consumer<" + type + ">", "consumer")),
                        "consumer.accept(" + code.name + "(" + Method.arguments(index) + "));")
                .onAnyView());
    }

    private void addElement(Primitive primitive, String offset) {
        String type = primitive.javaType();
        String read = "Members.get" + MemberCode.access(primitive) + "(this, " + offset + ")";
        code.add(Accessor.getter(
                        code.doc("Reads one element of {}."), Variable.of(type, code.name), List.of(INDEX), read)
                .onAnyView());
        if (code.member.hasSetter()) {
            String write = "Members.put" + MemberCode.access(primitive) + "(this, " + offset + ", value);";
            code.add(Accessor.setter(
                            code.doc("Writes one element of {}."),
                            code.name,
                            List.of(INDEX, Variable.of(type, "value")),
                            write)
                    .onAnyView());
        }
    }

    private static List<Variable> after(List<Variable> index, Variable last) {
        return index.isEmpty() ? List.of(last) : List.of(INDEX, last);
    }
}
