package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Argument;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.StructPlanner;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One call in place of the two that a count-then-fill function takes. */
record EnumerationCall(StructPlanner planner, String retry) {
    private static final String ONCE = """
            ${countType} count$ = stack.calloc${countKind}(1);
            ${function}(${arguments}count$, (${type}) null);
            ${type} items$ = ${allocate};${defaults}
            ${function}(${arguments}count$, items$);
            return items$.limit(${count});""";

    private static final String RETRIED = """
            ${countType} count$ = stack.calloc${countKind}(1);
            while (true) {
                ${retry}(${function}(${arguments}count$, (${type}) null), ${name});
                ${type} items$ = ${allocate};${defaults}
                if (!${retry}(${function}(${arguments}count$, items$), ${name})) {
                    return items$.limit(${count});
                }
            }""";

    /** The method, if the function ends in a count pointer and the one optional array that it counts. */
    Optional<Method> of(FunctionPlan function, String owner) {
        return function.overloads().reversed().stream()
                .filter(overload -> !overload.hasArray() && overload.arguments().size() >= 2)
                .flatMap(overload -> of(function, overload, owner).stream())
                .findFirst();
    }

    private Optional<Method> of(FunctionPlan function, Overload overload, String owner) {
        List<Argument> leading = overload.arguments().subList(0, overload.arguments().size() - 2);
        if (!(overload.arguments().get(leading.size()) instanceof Argument.Buffer count
                && count.item() instanceof Item.Scalar(Primitive countKind)
                && overload.arguments().getLast() instanceof Argument.Buffer array
                && array.parameter().has(Attr.NULLABLE)
                && Lengths.lengthOf(array) instanceof Length.Formula(String rule, _)
                && rule.equals(count.parameter().field().name()))) {
            return Optional.empty();
        }
        List<Variable> parameters = new ArrayList<>();
        leading.forEach(argument -> parameters.addAll(Signatures.variables(argument)));
        boolean retried = !(function.result() instanceof Shape.Nothing);
        String size = Sizes.capacity("Args.first(count$)", rule);
        String body = Template.fill(retried ? RETRIED : ONCE, Map.ofEntries(
                Map.entry("countType", count.item().bufferType()),
                Map.entry("countKind", countKind.title()),
                Map.entry("count", size),
                Map.entry("function", owner + "." + function.javaName()),
                Map.entry("name", Template.quote(function.decl().name())),
                Map.entry("arguments", parameters.isEmpty() ? "" : Method.arguments(parameters) + ", "),
                Map.entry("retry", retry),
                Map.entry("type", array.item().bufferType()),
                Map.entry("allocate", allocate(array.item(), size)),
                Map.entry("defaults", defaults(array.item(), retried ? "\n    " : "\n"))));
        parameters.add(Variable.of("MemoryStack", "stack"));
        String name = function.javaName().replaceFirst("^[a-z]+(?=[A-Z])", "");
        String doc = "Everything that {@code " + function.decl().name() + "} lists. It dies when the stack's frame is popped.";
        Variable head = Variable.of(array.item().bufferType(), Character.toLowerCase(name.charAt(0)) + name.substring(1));
        return Optional.of(new Method(doc, Method.Kind.STATIC, head, parameters, body));
    }

    private static String allocate(Item item, String size) {
        return switch (item) {
            case Item.Struct _ -> item.javaType() + ".calloc(" + size + ", stack)";
            case Item.Scalar(Primitive primitive) ->
                primitive == Primitive.BYTE ? "stack.calloc(Long.BYTES, " + size + ")" : "stack.calloc" + primitive.title() + "(" + size + ")";
        };
    }

    private String defaults(Item item, String lineStart) {
        StringBuilder out = new StringBuilder();
        if (item instanceof Item.Struct(Type.Struct struct)) {
            String type = planner.of(struct.decl()).javaClass().simpleName();
            planner.of(struct.decl()).members().stream()
                    .filter(member -> member.has(Attr.DEFAULT))
                    .forEach(member -> out.append(lineStart + "items$.forEach(" + type + "::" + member.javaName() + "$Default);"));
        }
        return out.toString();
    }
}
