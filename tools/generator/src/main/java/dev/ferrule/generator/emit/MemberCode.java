package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Collects the methods of one member, and has the expressions that all kinds of member share. */
final class MemberCode {
    /** The parameter that gives a length which only the caller knows. */
    static final String CAPACITY = "capacity";

    final Api api;
    final StructPlan struct;
    final Member member;
    final String name;
    final String offset;
    final List<Accessor> accessors = new ArrayList<>();
    final List<Method> statics = new ArrayList<>();

    /** Given a variable's name, the statements that throw what the main setter would, and write nothing. */
    Function<String, String> refusals = _ -> "";

    MemberCode(Api api, StructPlan struct, Member member) {
        this.api = api;
        this.struct = struct;
        this.member = member;
        name = member.javaName();
        offset = member.linux().constant();
    }

    /** Adds an accessor and its {@code n…} form. */
    void add(Accessor accessor) {
        accessors.add(accessor);
        statics.add(accessor.asStatic());
    }

    /** The name for error messages, as a literal. */
    String label() {
        return Template.quote(struct.javaClass() + "." + member.linux().path());
    }

    String doc(String template) {
        return template.replace("{}", "{@code " + member.linux().path() + "}");
    }

    Variable head(String type) {
        return Variable.of(member.field().type(), type, name);
    }

    Variable value(String type) {
        return Variable.of(member.field().type(), type, "value");
    }

    void addDefault(Primitive primitive) {
        member.field().get(Attr.DEFAULT).ifPresent(value -> {
            String literal = Literals.constantOrJava(value, primitive, api, member.field());
            // The right tag needs none of its setter's checks.
            String code = struct.tag().filter(member::equals).isPresent()
                    ? "Members.putInt(this, " + offset + ", " + literal + ");"
                    : name + "(" + literal + ");";
            accessors.add(Accessor.setter(doc("Sets {} to {@code " + value + "}."), name + "$Default", List.of(), code)
                    .onAnyView());
        });
    }

    /** The number of items in the member's view. */
    String items(Length length, Item item) {
        return switch (length) {
            case Length.Sized sized -> Sizes.itemsWithin(neighbours(sized.rule()), item, sized.inBytes());
            case Length.Unknown _, Length.Terminated _, Length.Written _ -> CAPACITY;
        };
    }

    private String neighbours(String rule) {
        return Sizes.formula(
                rule, api, cName -> struct.member(cName).map(m -> Sizes.widened(m.javaName() + "()", m.shape())));
    }

    String blank(Type.Struct type) {
        return Blanks.struct(type.javaClass(), struct.javaClass().packageName());
    }

    /** Views a {@code ByteBuffer} as the item's own kind of buffer. */
    static String nio(Item item, String bytes) {
        return item.equals(Item.bytes()) ? bytes : "Nio." + item.javaType() + "s(" + bytes + ")";
    }

    /** The word for a primitive in {@code getInt} and its kin. */
    static String access(Primitive primitive) {
        return primitive == Primitive.POINTER ? "Long" : primitive.title();
    }
}
