package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.JavaNames;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.PointerMasks;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.plan.StructPlanner;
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
    private final List<MemberCode> writable = new ArrayList<>();
    private final boolean union;

    StructMembers(Api api, StructPlanner planner, StructPlan struct, List<Decl> extenders) {
        union = struct.decl().union();
        Set<Integer> overlapsTaken = new HashSet<>();
        for (Member member : struct.members()) {
            MemberCode code = new MemberCode(api, struct, member);
            fill(code, new PointerMasks(planner));
            boolean hidden = member.linux().overlaps()
                    && !overlapsTaken.add(member.linux().offset());
            if (member.access() == Member.Access.WRITE && !hidden) {
                writable.add(code);
            }
            if (struct.chain().filter(member::equals).isPresent()) {
                extenders.forEach(extender -> code.accessors.add(chainSetter(code, planner, extender)));
            }
            accessors.addAll(code.accessors);
            statics.addAll(code.statics);
        }
    }

    private static void fill(MemberCode code, PointerMasks masks) {
        switch (code.member.shape()) {
            case Shape.Scalar number -> new NumberMembers(code, number).add();
            case Shape.ByValue struct -> new NestedMembers(code, masks).addStruct(struct);
            case Shape.Embedded array -> new NestedMembers(code, masks).addArray(array);
            case Shape.Address address -> new PointerMembers(code).addAddress(address);
            case Shape.Handle handle -> new PointerMembers(code).addHandle(handle);
            case Shape.Callback callback -> new PointerMembers(code).addCallback(callback);
            case Shape.One one -> new PointerMembers(code).addOne(one);
            case Shape.Many many -> new PointerMembers(code).addMany(many);
            case Shape.Nothing _ -> throw code.member.field().error("a member cannot be void.");
        }
    }

    /** The buffer's does not call the struct's: choosing among hundreds of overloads makes javac slow. */
    private static Accessor chainSetter(MemberCode code, StructPlanner planner, Decl extender) {
        Api api = code.api;
        String tag = ChainEmitter.tag(
                        api, planner.of(api.struct(extender.name(), extender).decl()))
                .orElseThrow(() -> extender.error("it @extends a struct, so its first member needs a @default."));
        return Accessor.setter(
                        code.doc("Puts the value at the front of the {} chain."),
                        code.name,
                        List.of(Variable.of(api.className(extender).simpleName(), "value")),
                        "Chain.add(this, value, " + tag + ");")
                .onAnyView();
    }

    /** The {@code set} method that takes every writable member, for a struct that has several. */
    Optional<Accessor> setAll() {
        int slots =
                writable.stream().mapToInt(code -> slotsOf(code.member.shape())).sum();
        if (union || writable.size() < 2 || slots > MAX_PARAMETER_SLOTS) {
            return Optional.empty();
        }
        List<Variable> parameters = new ArrayList<>();
        StringBuilder refusals = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (MemberCode code : writable) {
            Accessor setter = code.accessors.stream()
                    .filter(Accessor::isSetter)
                    .findFirst()
                    .orElseThrow();
            String variable = JavaNames.variable(code.name);
            if (!parameters.isEmpty()) {
                code.refusals
                        .apply(variable)
                        .lines()
                        .forEach(line -> refusals.append(line).append('\n'));
            }
            parameters.add(Variable.of(setter.parameters().getFirst().type(), variable));
            calls.append(code.name).append('(').append(variable).append(");\n");
        }
        if (!refusals.isEmpty()) {
            refusals.insert(0, "Args.view(this, \"this\", Use.OUT);\n");
        }
        String doc = "Writes each member, or none if one is refused.";
        return Optional.of(Accessor.setter(
                doc, "set", parameters, refusals.append(calls).toString().strip()));
    }

    private static int slotsOf(Shape shape) {
        boolean number = shape instanceof Shape.Scalar || shape instanceof Shape.Address;
        return number && shape.carrier().bytes() == Long.BYTES ? 2 : 1;
    }
}
