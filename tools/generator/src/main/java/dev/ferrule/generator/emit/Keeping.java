package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.Argument;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The statements by which a typed overload keeps what C needs after the call: memory, text and bare lambdas. */
record Keeping(Overload overload, OwnershipCode ownership, String function, Function<Parameter, String> values) {
    /** Those that come just before the call. */
    List<String> before() {
        return overload.arguments().stream()
                .map(Argument::parameter)
                .filter(parameter -> parameter.shape() instanceof Shape.Callback
                        && (parameter.has(Attr.ONCE) || parameter.has(Attr.KEPT)))
                .map(parameter -> "int " + parameter.javaName() + "$life = Ownership."
                        + (parameter.has(Attr.ONCE) ? "once(" : "life(") + lambda(parameter) + ");")
                .toList();
    }

    List<String> after() {
        List<String> succeeded = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        for (Argument argument : overload.arguments()) {
            Parameter parameter = argument.parameter();
            if (parameter.shape() instanceof Shape.Callback && (parameter.has(Attr.ONCE) || parameter.has(Attr.KEPT))) {
                failed.add("Ownership.abandon(" + lambda(parameter) + ", " + parameter.javaName() + "$life);");
                if (parameter.has(Attr.KEPT)) {
                    succeeded.add("Ownership.keepLambda(" + keeper(parameter) + ", " + lambda(parameter) + ");");
                }
            } else if (parameter.has(Attr.KEPT)
                    && (argument instanceof Argument.Buffer || argument instanceof Argument.Plain)) {
                String held = keeper(parameter) + ", " + parameter.javaName();
                String keep = parameter.has(Attr.WEAKLY)
                        ? "Ownership.keepMemoryWeakly(" + held + ");"
                        : "Ownership.keepMemory(" + held + ", "
                                + Template.quote(parameter.field().name()) + ");";
                succeeded.add(parameter
                        .field()
                        .get(Attr.RETAINED)
                        .filter(condition -> !condition.isEmpty())
                        .map(condition -> Template.block("if (" + condition + ")", keep))
                        .orElse(keep));
            }
        }
        return ownership.ifSuccess(succeeded, failed);
    }

    /** The object that keeps a parameter, and the role in which it does. */
    String keeper(Parameter parameter) {
        Field field = parameter.field();
        String role = parameter.has(Attr.REPLACES) ? function + "." + field.name() : "";
        return ownership.resource(field.get(Attr.KEPT).orElseThrow(), field) + ", " + Template.quote(role);
    }

    private String lambda(Parameter parameter) {
        return parameter.javaName() + ", " + values.apply(parameter);
    }
}
