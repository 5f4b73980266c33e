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
        if (code.member.has(Attr.CHAIN)) {
            code.refusals = value -> "Chain.checkNext(" + value + ");";
            addAddressSetter("Chain.putNext(this, value);");
            return;
        }
        if (shape.required() && !nullable) {
            code.refusals = value -> "Checks.required(" + value + ", " + code.label() + ");";
        }
        addAddressSetter(
                (code.refusals.apply("value") + "\nPointers.toAddress(this, " + code.offset + ", value);").strip());
    }

    private void addAddressSetter(String statements) {
        if (code.member.hasSetter()) {
            code.add(setter(code.value("long"), statements).onAnyView());
        }
    }

    void addHandle(Shape.Handle shape) {
        addAddressGetter();
        code.refusals = value -> check("Args.view", value, true);
        addSetter(shape.javaClass().simpleName(), put("toObject", Uses.of(true, nullable)));
    }

    void addCallback(Shape.Callback shape) {
        ClassName type = shape.javaClass();
        addGetter(
                "The callback in {}.",
                type.simpleName(),
                type + ".createSafe(Pointers.targetAddress(this, " + code.offset + "))");
        code.refusals = value -> check("Args.checkCallback", value, true);
        addSetter(type.callbackInterface().simpleName(), put("toObject", Uses.of(true, nullable)));
    }

    void addOne(Shape.One shape) {
        String type = shape.struct().javaClass().simpleName();
        addGetter(VIEW, type, target("0L", code.blank(shape.struct())));
        code.refusals = value -> check("Args.view", value, shape.readOnly());
        addSetter(type, put("toStruct", Uses.of(shape.readOnly(), nullable)));
    }

    void addMany(Shape.Many shape) {
        Item item = shape.item();
        boolean terminatedText = shape.text() && shape.length() instanceof Length.Terminated;
        String items = code.items(shape.length(), item);
        boolean lengthKnown = terminatedText || shape.length() instanceof Length.Sized;
        if (lengthKnown) {
            String view = terminatedText
                    ? "Pointers.targetText(this, " + code.offset + ")"
                    : view(
                            item,
                            items,
                            Sizes.capacity(items, code.member.linux().path()));
            addGetter(VIEW, item.bufferType(), view);
        }
        if (!lengthKnown || code.member.has(Attr.SIZABLE)) {
            List<Variable> capacity = List.of(Variable.of("int", MemberCode.CAPACITY));
            code.add(getter(
                    VIEW,
                    code.name,
                    item.bufferType(),
                    capacity,
                    view(item, MemberCode.CAPACITY, MemberCode.CAPACITY)));
        }
        if (lengthKnown && shape.text()) {
            String text = terminatedText
                    ? "Pointers.targetString(this, " + code.offset + ")"
                    : "MemoryUtil.memUTF8Safe(" + code.name + "())";
            code.add(getter("Decodes {} as UTF-8.", code.name + "String", "String", List.of(), text));
        }
        String use = Uses.ofBuffer(code.member.field(), shape, item, nullable);
        code.refusals = value -> checkLength(shape, value)
                + count(shape, value)
                        .filter(_ -> isNarrowed(shape))
                        .map(count -> "var _ = " + count + ";\n")
                        .orElse("")
                + Uses.address(value, item, code.label(), use) + ";";
        addSetter(
                item.bufferType(),
                checkLength(shape, "value")
                        + withCount(
                                shape,
                                put(
                                        item.isNio() ? "toBuffer" : "toArray",
                                        use + (isSelfSized(shape) ? " | Use.SELF_SIZED" : ""))));
    }

    private boolean isSelfSized(Shape.Many shape) {
        return !code.member.has(Attr.SIZABLE)
                && (shape.length() instanceof Length.Terminated
                        ? shape.text()
                        : code.struct
                                .countFilledBy(code.member)
                                .filter(count -> !count.hasSetter())
                                .isPresent());
    }

    private String view(Item item, String items, String capacity) {
        String bytes = Sizes.bytes(items, item);
        return item.isNio()
                ? MemberCode.nio(item, "Pointers.targetBytes(this, " + code.offset + ", " + bytes + ")")
                : target(bytes, Blanks.buffer(item, capacity));
    }

    /** Only a fixed length can be checked here: a neighbour may not have been set yet. */
    private String checkLength(Shape.Many shape, String value) {
        Item item = shape.item();
        String buffer = Unloaded.buffer(value, item);
        if (shape.length() instanceof Length.Formula formula && formula.isFixed(code.api)) {
            return "Args.atLeast(" + buffer + ", " + code.items(formula, item) + ", " + code.label() + ");\n";
        }
        if (!(shape.length() instanceof Length.Terminated) || item.isOneByte()) {
            return "";
        }
        String address = Uses.address(value, item, code.label(), "Use.IN_OR_NULL");
        return Uses.terminated(code.member.field(), address, "Args.count(" + buffer + ")", item, code.label()) + "\n";
    }

    /** The value for the count that the setter fills in, if there is one. */
    private Optional<String> count(Shape.Many shape, String value) {
        boolean inBytes = shape.length() instanceof Length.Count length && length.inBytes();
        String items = "Args.count(" + Unloaded.buffer(value, shape.item()) + ")";
        return code.struct
                .countFilledBy(code.member)
                .map(count -> Sizes.narrowed(
                        items,
                        shape.item(),
                        inBytes,
                        count.shape().carrier(),
                        count.linux().path()));
    }

    /** Whether that value may be too large for its member. */
    private boolean isNarrowed(Shape.Many shape) {
        boolean inBytes = shape.length() instanceof Length.Count length
                && length.inBytes()
                && !shape.item().isOneByte();
        return code.struct
                .countFilledBy(code.member)
                .filter(count -> count.shape().carrier().bytes() < (inBytes ? Long.BYTES : Integer.BYTES))
                .isPresent();
    }

    /** The count is checked first, so that a refusal changes nothing. */
    private String withCount(Shape.Many shape, String put) {
        Optional<Member> filled = code.struct.countFilledBy(code.member);
        if (filled.isEmpty() || !(filled.get().shape() instanceof Shape.Scalar number)) {
            return put;
        }
        Member count = filled.get();
        String value = count(shape, "value").orElseThrow();
        String write = new NumberMembers(new MemberCode(code.api, code.struct, count), number).write("this", "count");
        return number.primitive().javaType() + " count = " + value + ";\n" + put + "\n"
                + (count.has(Attr.KEEP) && nullable ? Template.block("if (value != null)", write) : write);
    }

    private void addAddressGetter() {
        String read = "Members.getLong(this, " + code.offset + ")";
        Accessor getter = Accessor.getter(code.doc("Reads {}."), code.head("long"), List.of(), read);
        code.accessors.add(getter.onAnyView());
        code.statics.add(getter.asStatic("long", List.of(), "Raw.getLong(struct, " + code.offset + ")"));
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
        if (code.member.hasSetter()) {
            code.add(setter(code.value(Variable.nullableIf(nullable, type)), statements));
        }
    }

    private Accessor setter(Variable value, String statements) {
        return Accessor.setter(
                code.doc("Points {} at the value, which is not copied."), code.name, List.of(value), statements);
    }

    private String target(String bytes, String blank) {
        return "Pointers.target(this, " + code.offset + ", " + bytes + ", " + blank + ")";
    }

    private String put(String method, String use) {
        return "Pointers." + method + "(this, " + code.offset + ", value, " + use + ");";
    }

    private String check(String method, String value, boolean readOnly) {
        return method + "(" + value + ", " + code.label() + ", " + Uses.of(readOnly, nullable) + ");";
    }
}
