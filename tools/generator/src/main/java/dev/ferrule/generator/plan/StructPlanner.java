package dev.ferrule.generator.plan;

import dev.ferrule.generator.layout.Abi;
import dev.ferrule.generator.layout.Layout;
import dev.ferrule.generator.layout.Layouts;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Faults;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plans each of an API's structs once. */
public final class StructPlanner {
    private final Api api;
    private final Layouts linux;
    private final Layouts windows;
    private final Map<String, StructPlan> plans = new HashMap<>();
    private final Map<String, List<Decl>> extenders = new HashMap<>();

    public StructPlanner(Api api) {
        this.api = api;
        linux = new Layouts(api, Abi.LINUX);
        windows = new Layouts(api, Abi.WINDOWS);
        Stream.<Decl>concat(api.all(Decl.Struct.class).stream(), api.all(Decl.Alias.class).stream())
                .forEach(this::noteWhatItExtends);
    }

    /** An alias extends what its target does, unless it has a list of its own. */
    private void noteWhatItExtends(Decl decl) {
        Decl source =
                decl.has(Attr.EXTENDS) ? decl : api.struct(decl.name(), decl).decl();
        source.attributes().list(Attr.EXTENDS).stream()
                .map(name -> api.struct(name, decl).decl().name())
                .distinct()
                .forEach(name ->
                        extenders.computeIfAbsent(name, _ -> new ArrayList<>()).add(decl));
    }

    /** The structs and aliases that may be chained to this one. */
    public List<Decl> extendersOf(Decl.Struct struct) {
        return extenders.getOrDefault(struct.name(), List.of());
    }

    public StructPlan of(Decl.Struct struct) {
        return plans.computeIfAbsent(struct.name(), _ -> plan(struct));
    }

    private StructPlan plan(Decl.Struct struct) {
        Layout usual = linux.of(struct);
        Layout other = windows.of(struct);
        ClassName javaClass = api.className(struct);
        List<Field> fields = usual.slots().stream().map(Layout.Slot::field).toList();
        List<Member> members = new ArrayList<>();
        Faults faults = new Faults();
        faults.each(IntStream.range(0, fields.size()).boxed().toList(), i -> {
            Field field = fields.get(i);
            if (!field.has(Attr.HIDDEN) && !(field.type() instanceof CType.Inline)) {
                Shape shape = new Shapes(api).ofMember(field, fields);
                members.add(new Member(usual.slots().get(i), other.slots().get(i), shape, access(struct, field)));
            }
        });
        faults.throwIfAny();
        StructPlan draft = new StructPlan(struct, javaClass, usual, other, members);
        return new StructPlan(
                struct,
                javaClass,
                usual,
                other,
                members.stream().map(m -> withDerivedCount(m, draft)).toList());
    }

    private static Member.Access access(Decl.Struct struct, Field field) {
        if (field.has(Attr.READONLY)) {
            return Member.Access.READ;
        }
        if (!struct.has(Attr.READONLY) || field.has(Attr.DEFAULT) || field.has(Attr.CHAIN)) {
            return Member.Access.WRITE;
        }
        return field.has(Attr.WRITABLE) ? Member.Access.WRITE_ALONE : Member.Access.READ;
    }

    private static Member withDerivedCount(Member member, StructPlan plan) {
        boolean filledIn = member.shape() instanceof Shape.Scalar
                && plan.members().stream()
                        .filter(Member::hasSetter)
                        .anyMatch(pointer -> plan.countFilledBy(pointer)
                                .filter(member::equals)
                                .isPresent());
        return filledIn && !(member.has(Attr.KEEP) && member.hasSetter())
                ? new Member(member.linux(), member.windows(), member.shape(), Member.Access.DERIVED)
                : member;
    }
}
