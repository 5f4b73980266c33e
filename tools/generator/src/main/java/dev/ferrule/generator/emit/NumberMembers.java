package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Primitive;
import java.util.List;
import java.util.Optional;

/** Accessors for numbers, booleans and bit fields. */
final class NumberMembers {
    private final MemberCode code;
    private final Shape.Scalar shape;
    private final Primitive primitive;
    private final boolean bitField;

    NumberMembers(MemberCode code, Shape.Scalar shape) {
        this.code = code;
        this.shape = shape;
        primitive = shape.primitive();
        bitField = code.member.linux().isBitField();
    }

    void add() {
        boolean isBoolean = shape.asBoolean() || primitive == Primitive.BOOLEAN;
        String type = isBoolean ? "boolean" : primitive.javaType();
        // The n… forms keep an integer as it is, but C's own bool is a boolean there too.
        String rawTest = primitive == Primitive.BOOLEAN ? " != 0" : "";
        Accessor getter = Accessor.getter(
                code.doc("Reads {}."), code.head(type), List.of(), read("this") + (isBoolean ? " != 0" : ""));
        code.accessors.add(getter.onAnyView());
        code.statics.add(getter.asStatic(primitive.javaType(), List.of(), readRaw() + rawTest));

        Accessor setter = Accessor.setter(
                code.doc("Writes {}."),
                code.name,
                List.of(code.value(type)),
                tag().orElse(write("this", stored(isBoolean))));
        if (code.member.hasSetter()) {
            code.accessors.add(setter.onAnyView());
            code.addDefault(primitive);
        }
        if (code.member.access() != Member.Access.READ) {
            List<Variable> value = List.of(Variable.of(primitive.javaType(), "value"));
            code.statics.add(setter.asStatic("void", value, writeRaw(stored(primitive == Primitive.BOOLEAN))));
        }
    }

    private Optional<String> tag() {
        return code.struct
                .tag()
                .filter(code.member::equals)
                .flatMap(_ -> ChainEmitter.tag(code.api, code.struct))
                .map(tag -> "Chain.putTag(this, value, " + tag + ");");
    }

    private String stored(boolean fromBoolean) {
        boolean narrow = primitive.bytes() < Integer.BYTES && !bitField;
        String cast = primitive == Primitive.SHORT ? "(short) " : "(byte) ";
        return !fromBoolean ? "value" : narrow ? cast + "(value ? 1 : 0)" : "value ? 1 : 0";
    }

    private String read(String holder) {
        if (!bitField) {
            return "Members.get" + MemberCode.access(primitive) + "(" + holder + ", " + code.offset + ")";
        }
        String bits = "Members.getBits(" + holder + ", " + bitPlace() + ")";
        int spare = Integer.SIZE - width();
        String value = isSigned() ? "(" + bits + " << " + spare + " >> " + spare + ")" : bits;
        return switch (primitive) {
            case BYTE, SHORT -> "(" + primitive.javaType() + ") " + value;
            case INT -> value;
            default -> isSigned() ? value : "Integer.toUnsignedLong(" + value + ")";
        };
    }

    String write(String holder, String value) {
        if (!bitField) {
            return "Members.put" + MemberCode.access(primitive) + "(" + holder + ", " + code.offset + ", " + value
                    + ");";
        }
        String bits = primitive.bytes() > Integer.BYTES ? "(int) (" + value + ")" : value;
        return "Members.putBits(" + holder + ", " + bitPlace() + ", " + bits + ");";
    }

    private String readRaw() {
        return bitField
                ? read("create(struct)")
                : "Raw.get" + MemberCode.access(primitive) + "(struct, " + code.offset + ")";
    }

    private String writeRaw(String value) {
        return bitField
                ? write("create(struct)", value)
                : "Raw.put" + MemberCode.access(primitive) + "(struct, " + code.offset + ", " + value + ");";
    }

    private boolean isSigned() {
        return !shape.unsigned() && !shape.asBoolean();
    }

    private int width() {
        Member member = code.member;
        long width = code.api.constants().integer(member.field().get(Attr.BITS).orElseThrow(), member.field());
        if (width > Integer.SIZE) {
            throw member.field().error("a bit field with accessors has at most 32 bits. Mark it @hidden.");
        }
        return (int) width;
    }

    private String bitPlace() {
        Member member = code.member;
        String unit = primitive == Primitive.CLONG ? "Pointer.CLONG_SIZE" : String.valueOf(primitive.bytes());
        return Literals.perAbi(member.linux().offset(), member.windows().offset()) + ", " + unit + ", "
                + Literals.perAbi(member.linux().shift(), member.windows().shift()) + ", " + width();
    }
}
