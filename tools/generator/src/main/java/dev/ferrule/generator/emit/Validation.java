package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.plan.StructPlanner;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The statements that refuse a NULL where C needs a pointer, in a struct and in those that it leads to. */
final class Validation {
    private final StructPlanner planner;
    private final Map<String, List<String>> bodies = new HashMap<>();

    Validation(StructPlanner planner) {
        this.planner = planner;
    }

    /** The body of a struct's {@code validate}; empty if it needs none. */
    List<String> of(Decl.Struct decl) {
        List<String> body = bodies.get(decl.name());
        if (body == null) {
            // A struct that leads back to itself sees this, so that a cyclic list is not followed for ever.
            bodies.put(decl.name(), List.of());
            StructPlan struct = planner.of(decl);
            body = struct.members().stream()
                    .filter(member -> member.hasSetter() && !member.mayBeIgnored())
                    .flatMap(member -> member(struct, member).stream())
                    .toList();
            bodies.put(decl.name(), body);
        }
        return body;
    }

    /** Checks what a pointer leads to. A count is a {@code long} expression. */
    List<String> targets(Shape shape, String address, Optional<String> count, boolean full, String label) {
        List<String> checks = new ArrayList<>();
        switch (shape) {
            case Shape.ByValue(Type.Struct struct) -> call(struct, address).ifPresent(checks::add);
            case Shape.One(Type.Struct struct, boolean readOnly)
            when readOnly -> call(struct, address).ifPresent(checks::add);
            case Shape.Many many
            when count.isPresent() -> {
                if (full) {
                    checks.add("Checks.requiredEach(" + address + ", " + count.get() + ", " + label + ");");
                }
                if (many.readOnly() && many.item() instanceof Item.Struct(Type.Struct struct)) {
                    call(struct, address + " + i * " + struct.javaClass() + ".SIZEOF")
                            .ifPresent(each ->
                                    checks.add(Template.block("for (long i = 0; i < " + count.get() + "; i++)", each)));
                }
            }
            default -> {}
        }
        boolean mayBeNull = !(shape instanceof Shape.ByValue) && !checks.isEmpty();
        return mayBeNull ? List.of(Template.block("if (" + address + " != 0L)", String.join("\n", checks))) : checks;
    }

    private Optional<String> call(Type.Struct struct, String address) {
        return of(struct.decl()).isEmpty()
                ? Optional.empty()
                : Optional.of(struct.javaClass() + ".validate(" + address + ");");
    }

    private List<String> member(StructPlan struct, Member member) {
        String place = "struct + " + member.linux().constant();
        String label = Template.quote(struct.javaClass() + "." + member.linux().path());
        if (!member.isPointer()) {
            return targets(member.shape(), place, Optional.empty(), false, label);
        }
        Optional<String> count =
                struct.countOf(member).map(c -> Sizes.widened("n" + c.javaName() + "(struct)", c.shape()));
        boolean inItems = member.shape() instanceof Shape.Many many
                && many.length() instanceof Length.Count(var _, boolean inBytes)
                && !inBytes;
        String address = member.linux().path() + "$address";
        List<String> deeper =
                targets(member.shape(), address, count.filter(_ -> inItems), member.has(Attr.FULL), label);

        List<String> checks = new ArrayList<>();
        String read = "Raw.getLong(" + place + ")";
        if (!deeper.isEmpty()) {
            checks.add("long " + address + " = " + read + ";");
        }
        boolean required = !member.isOptional() && (!(member.shape() instanceof Shape.Address raw) || raw.required());
        if (required) {
            String check = "Checks.required(" + (deeper.isEmpty() ? read : address) + ", " + label + ");";
            checks.add(member.isNullable() ? Template.block("if (" + count.orElse("0") + " != 0)", check) : check);
        }
        checks.addAll(deeper);
        return checks;
    }
}
