package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.ClassName;
import java.util.List;
import java.util.Optional;

/** Accessors for the members that point to something. */
final class PointerMembers {
    private static final String VIEW = "A view of what {} points to.";

    private final MemberCode code;
    private final boolean nullable;

    PointerMembers(MemberCode code) {
        this.code = code;
        nullable = code.member.isNullable();
    }

    void addAddress(Shape.Address shape) {
        addAddressGetter();
        String value = shape.required() && !nullable ? "Checks.required(value, " + code.label() + ")" : "value";
        addSetter(code.value("long"), "MEMBERS.putAddress(this, " + code.offset + ", " + value + ");");
    }

    void addHandle(Shape.Handle shape) {
        addAddressGetter();
        addSetter(shape.javaClass().simpleName(), put("value", true, false));
    }

    void addCallback(Shape.Callback shape) {
        ClassName type = shape.javaClass();
        addGetter(
                "The callback in {}.",
                type.simpleName(),
                type + ".createSafe(MEMBERS.targetAddress(this, " + code.offset + "))");
        addSetter(type.callbackInterface().simpleName(), put("value", true, false));
    }

    void addOne(Shape.One shape) {
        String type = shape.struct().javaClass().simpleName();
        addGetter(VIEW, type, target(type + ".create(UNPLACED)"));
        addSetter(type, put(Unloaded.struct("value"), shape.readOnly(), false));
    }

    void addMany(Shape.Many shape) {
        Item item = shape.item();
        boolean terminatedText = shape.text() && shape.length() instanceof Length.Terminated;
        String items = code.items(shape.length(), item);
        boolean lengthKnown = terminatedText || !items.equals(MemberCode.CAPACITY);
        if (lengthKnown) {
            String view = terminatedText ? "MEMBERS.targetText(this, " + code.offset + ")" : view(item, items);
            addGetter(VIEW, item.bufferType(), view);
        }
        if (!lengthKnown || code.member.has(Attr.SIZABLE)) {
            List<Variable> capacity = List.of(Variable.of("int", MemberCode.CAPACITY));
            code.add(getter(VIEW, code.name, item.bufferType(), capacity, view(item, MemberCode.CAPACITY)));
        }
        if (lengthKnown && shape.text()) {
            String text = terminatedText
                    ? "MEMBERS.targetString(this, " + code.offset + ")"
                    : "MemoryUtil.memUTF8Safe(" + code.name + "())";
            code.add(getter("Decodes {} as UTF-8.", code.name + "String", "String", List.of(), text));
        }
        boolean endsInNul = shape.length() instanceof Length.Terminated && item.equals(Item.bytes());
        String put = put(Unloaded.buffer("value", item), shape.readOnly(), endsInNul);
        addSetter(item.bufferType(), checkLength(shape) + withCount(shape, put));
    }

    private String view(Item item, String items) {
        return item.isNio()
                ? MemberCode.nio(
                        item, "MEMBERS.targetBytes(this, " + code.offset + ", " + Sizes.bytes(items, item) + ")")
                : target(MemberCode.blankBuffer(item, code.capacity(items)));
    }

    /** Only a fixed length can be checked here: a neighbour may not have been set yet. */
    private String checkLength(Shape.Many shape) {
        String items = code.items(shape.length(), shape.item());
        if (items.matches("[\\d *]+")) {
            return "Args.address(value, " + code.label() + ", Args.IN_OR_NULL, " + items + ");\n";
        }
        boolean list =
                shape.length() instanceof Length.Terminated && !shape.item().equals(Item.bytes());
        return list ? "Args.terminated(value, " + code.label() + ");\n" : "";
    }

    /** The count is checked first, so that a refusal changes nothing. */
    private String withCount(Shape.Many shape, String put) {
        Optional<Member> filled = code.struct.countFilledBy(code.member);
        if (filled.isEmpty() || !(filled.get().shape() instanceof Shape.Scalar number)) {
            return put;
        }
        Member count = filled.get();
        boolean inBytes = shape.length() instanceof Length.Count(var _, boolean bytes) && bytes;
        String value = Sizes.narrowed(
                "Args.count(" + Unloaded.buffer("value", shape.item()) + ")",
                shape.item(),
                inBytes,
                number.primitive(),
                count.linux().path());
        String write = new NumberMembers(new MemberCode(code.api, code.struct, count), number).write("this", "count");
        return number.primitive().javaType() + " count = " + value + ";\n" + put + "\n"
                + (count.has(Attr.KEEP) && nullable ? Template.block("if (value != null)", write) : write);
    }

    private void addAddressGetter() {
        String read = "MEMBERS.getLong(this, " + code.offset + ")";
        Accessor getter = Accessor.getter(code.doc("Reads {}."), code.head("long"), List.of(), read);
        code.accessors.add(getter.onAnyView());
        code.statics.add(getter.asStatic("long", List.of(), "Raw.getLong(struct + " + code.offset + ")"));
    }

    private void addGetter(String doc, String type, String view) {
        code.add(getter(doc, code.name, type, List.of(), view));
    }

    private Accessor getter(String doc, String name, String type, List<Variable> parameters, String view) {
        Variable head = Variable.of(code.member.field().type(), Variable.nullableIf(nullable, type), name);
        String checked = nullable ? view : "Checks.required(" + view + ", " + code.label() + ")";
        return Accessor.getter(code.doc(doc), head, parameters, checked);
    }

    private void addSetter(String type, String statements) {
        addSetter(code.value(Variable.nullableIf(nullable, type)), statements);
    }

    private void addSetter(Variable value, String statements) {
        if (code.member.hasSetter()) {
            code.add(Accessor.setter(
                    code.doc("Points {} at the value, which is not copied."), code.name, List.of(value), statements));
        }
    }

    private String target(String blank) {
        return "MEMBERS.target(this, " + code.offset + ", " + blank + ")";
    }

    private String put(String value, boolean readOnly, boolean text) {
        return "MEMBERS.putPointer(this, " + code.offset + ", " + value + ", " + flags(readOnly, nullable, text) + ");";
    }

    /** The core's flags for a pointer that is stored or passed. */
    static String flags(boolean readOnly, boolean nullable, boolean text) {
        return (readOnly ? "Args.IN" : "Args.OUT") + (nullable ? "_OR_NULL" : "") + (text ? " | Args.TEXT" : "");
    }
}
