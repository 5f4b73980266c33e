package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one method that calls C: a function's {@code n…} form, or the typed form of one that has no pointers. */
record RawCall(FunctionPlan function, Validation validation, Downcalls downcalls) {
    static final String RESULT = "__result";

    Method method(String doc, String address) {
        Decl.Function decl = function.decl();
        boolean raw = function.hasRawForm();
        List<Variable> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        List<String> body = new ArrayList<>();
        for (Parameter parameter : function.parameters()) {
            String type = type(parameter.shape(), parameter.has(Attr.NULLABLE));
            parameters.add(
                    raw
                            ? Variable.of(type, parameter.javaName())
                            : Variable.of(parameter.field().type(), type, parameter.javaName()));
            arguments.add(argument(parameter));
            body.addAll(checks(parameter));
        }
        boolean byValue = function.result() instanceof Shape.ByValue;
        if (byValue) {
            parameters.add(Variable.of("long", RESULT));
            arguments.add(RESULT);
        }
        String type = byValue ? "void" : type(function.result(), false);
        String call = downcalls.call(function, address, arguments) + (type.equals("boolean") ? " != 0" : "");
        decl.get(Attr.BEFORE).ifPresent(body::add);
        body.add(guarded(type, call));
        Variable head = raw
                ? Variable.of(type, "n" + function.javaName())
                : Variable.of(decl.result(), type, function.javaName());
        return new Method(doc, Method.Kind.STATIC, head, parameters, String.join("\n", body));
    }

    private String guarded(String type, String call) {
        Decl.Function decl = function.decl();
        String statements = decl.get(Attr.AFTER)
                .map(after -> type.equals("void")
                        ? call + ";\n" + after
                        : type + " result$ = " + call + ";\n" + after + "\nreturn result$;")
                .orElse((type.equals("void") ? "" : "return ") + call + ";");
        return decl.get(Attr.AROUND)
                .map(guard -> Template.block("try (var _ = " + guard + ")", statements))
                .orElse(statements);
    }

    private String type(Shape shape, boolean nullable) {
        if (shape instanceof Shape.Handle handle) {
            return Variable.nullableIf(nullable, handle.javaClass().simpleName());
        }
        return isBoolean(shape) ? "boolean" : Carriers.type(shape);
    }

    /** An {@code n…} form keeps integers as they are. */
    private boolean isBoolean(Shape shape) {
        return function.hasRawForm() ? shape.carrier() == Primitive.BOOLEAN : Carriers.isBoolean(shape);
    }

    private String argument(Parameter parameter) {
        String name = parameter.javaName();
        return switch (parameter.shape()) {
            case Shape.Handle _ ->
                (parameter.has(Attr.NULLABLE) ? name + " == null ? 0L : " : "") + name + ".address()";
            case Shape.Address(boolean required)
            when required ->
                "Checks.required(" + name + ", "
                        + Template.quote(parameter.field().name()) + ")";
            default -> isBoolean(parameter.shape()) ? Carriers.fromBoolean(name, parameter.shape()) : name;
        };
    }

    private List<String> checks(Parameter parameter) {
        boolean inItems = parameter.shape() instanceof Shape.Many many
                && many.length() instanceof Length.Count(var _, boolean inBytes)
                && !inBytes;
        Optional<String> count = function.parameters().stream()
                .filter(other -> inItems && parameter.isCountedBy(other))
                .findFirst()
                .map(other -> Sizes.widened(other.javaName(), other.shape()));
        String label = Template.quote(parameter.field().name());
        return validation.targets(parameter.shape(), parameter.javaName(), count, parameter.has(Attr.FULL), label);
    }
}
