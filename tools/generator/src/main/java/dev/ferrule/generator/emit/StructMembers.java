package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.JavaNames;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.resolve.Api;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All the accessors of one struct. */
final class StructMembers {
    /** The JVM's limit, less one for {@code this}. A long or double takes two. */
    private static final int MAX_PARAMETER_SLOTS = 254;

    final List<Accessor> accessors = new ArrayList<>();
    final List<Method> statics = new ArrayList<>();
    private final List<Accessor> mainSetters = new ArrayList<>();
    private final boolean union;

    StructMembers(Api api, StructPlan struct, List<Decl> extenders) {
        union = struct.decl().union();
        Set<Integer> overlapsTaken = new HashSet<>();
        for (Member member : struct.members()) {
            MemberCode code = new MemberCode(api, struct, member);
            fill(code);
            boolean hidden = member.linux().overlaps()
                    && !overlapsTaken.add(member.linux().offset());
            if (member.access() == Member.Access.WRITE && !hidden) {
                code.accessors.stream().filter(Accessor::isSetter).findFirst().ifPresent(mainSetters::add);
            }
            if (struct.chain().filter(member::equals).isPresent()) {
                extenders.forEach(extender -> code.accessors.add(
                        chainSetter(code, api.className(extender).simpleName())));
            }
            accessors.addAll(code.accessors);
            statics.addAll(code.statics);
        }
    }

    private static void fill(MemberCode code) {
        switch (code.member.shape()) {
            case Shape.Scalar number -> new NumberMembers(code, number).add();
            case Shape.ByValue struct -> new NestedMembers(code).addStruct(struct);
            case Shape.Embedded array -> new NestedMembers(code).addArray(array);
            case Shape.Address address -> new PointerMembers(code).addAddress(address);
            case Shape.Handle handle -> new PointerMembers(code).addHandle(handle);
            case Shape.Callback callback -> new PointerMembers(code).addCallback(callback);
            case Shape.One one -> new PointerMembers(code).addOne(one);
            case Shape.Many many -> new PointerMembers(code).addMany(many);
            case Shape.Nothing _ -> throw code.member.field().error("a member cannot be void.");
        }
    }

    /** The buffer's does not call the struct's: choosing among hundreds of overloads makes javac slow. */
    private static Accessor chainSetter(MemberCode code, String type) {
        String rest = code.offset + ", " + Unloaded.struct("value") + ");";
        return Accessor.setter(
                        code.doc("Puts the value at the front of the {} chain."),
                        code.name,
                        List.of(Variable.of(type, "value")),
                        "MEMBERS.chain(this, " + rest)
                .inBufferAs("MEMBERS.chain(VIEWS.current(this), " + rest);
    }

    /** The {@code set} method that takes every writable member, for a struct that has several. */
    Optional<Accessor> setAll() {
        List<Variable> parameters = mainSetters.stream()
                .map(setter -> Variable.of(
                        setter.parameters().getFirst().type(),
                        JavaNames.variable(setter.head().name())))
                .toList();
        int slots = parameters.stream()
                .mapToInt(parameter -> parameter.type().matches("long|double") ? 2 : 1)
                .sum();
        if (union || parameters.size() < 2 || slots > MAX_PARAMETER_SLOTS) {
            return Optional.empty();
        }
        String calls = mainSetters.stream()
                .map(setter -> setter.head().name())
                .map(name -> name + "(" + JavaNames.variable(name) + ");")
                .collect(joining("\n"));
        return Optional.of(Accessor.setter("Writes each member in turn.", "set", parameters, calls));
    }
}
