package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The one method that calls C: a function's {@code n…} form, or the typed form of one that has no pointers. */
record RawCall(Api api, FunctionPlan function, Downcalls downcalls) {
    static final String RESULT = "__result";

    Method method(String doc, String address) {
        Decl.Function decl = function.decl();
        boolean raw = function.hasRawForm();
        List<Variable> parameters = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        List<String> body = new ArrayList<>();
        decl.get(Attr.BEFORE).ifPresent(body::add);
        for (Parameter parameter : function.parameters()) {
            String type = type(parameter.shape(), parameter.has(Attr.NULLABLE));
            parameters.add(
                    raw
                            ? Variable.of(type, parameter.javaName())
                            : Variable.of(parameter.field().type(), type, parameter.javaName()));
            check(parameter).ifPresent(body::add);
            arguments.add(value(parameter));
        }
        if (function.result() instanceof Shape.ByValue) {
            parameters.add(Variable.of("long", RESULT));
            arguments.add(RESULT);
        }
        body.add("long function$ = " + address + ";");
        body.add(callAndReturn(arguments));
        String type = function.returnsValue() ? type(function.result(), false) : "void";
        Variable head = raw
                ? Variable.of(type, "n" + function.javaName())
                : Variable.of(decl.result(), type, function.javaName());
        return new Method(doc, Method.Kind.STATIC, head, parameters, String.join("\n", body));
    }

    private String callAndReturn(List<String> arguments) {
        Decl.Function decl = function.decl();
        OwnershipCode ownership = new OwnershipCode(api, function, this::value);
        List<String> statements = new ArrayList<>(ownership.checks());
        Downcalls.decision(function).ifPresent(statements::add);
        roomForCallbacks().ifPresent(statements::add);
        statements.addAll(ownership.before());
        statements.add(downcalls.call(function, "function$", arguments));
        statements.addAll(ownership.after());
        decl.get(Attr.AFTER).ifPresent(statements::add);
        if (function.returnsValue()) {
            statements.add("return result$" + (isBoolean(function.result()) ? " != 0;" : ";"));
        }
        String all = String.join("\n", statements);
        return decl.get(Attr.AROUND)
                .map(guard -> Template.block("try (var _ = " + guard + ")", all))
                .orElse(all);
    }

    private Optional<String> roomForCallbacks() {
        if (function.parameters().stream().anyMatch(parameter -> parameter.shape() instanceof Shape.Callback)) {
            return Optional.of("Upcall.ensureRoom();");
        }
        if (function.decl().has(Attr.SHALLOW)) {
            return Optional.empty();
        }
        return Downcalls.unlessQuick(
                function, "Upcall.ensureRoomIfKept(" + Template.quote(downcalls.packageName()) + ");");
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

    private Optional<String> check(Parameter parameter) {
        Field field = parameter.field();
        String arguments = parameter.javaName() + ", " + Template.quote(field.name());
        if (parameter.shape() instanceof Shape.Handle) {
            String use = parameter.has(Attr.NULLABLE) ? "Use.IN_OR_NULL" : "Use.IN";
            return Optional.of("long " + value(parameter) + " = Args.view(" + arguments + ", " + use + ");");
        }
        boolean required = switch (parameter.shape()) {
            case Shape.Address address -> address.required();
            case Shape.Scalar _ -> !field.has(Attr.NULLABLE) && api.typedefHas(field.type(), Attr.REQUIRED);
            default -> false;
        };
        return required ? Optional.of("Checks.required(" + arguments + ");") : Optional.empty();
    }

    private String value(Parameter parameter) {
        String name = parameter.javaName();
        if (parameter.shape() instanceof Shape.Handle) {
            return name + "$handle";
        }
        return isBoolean(parameter.shape()) ? Carriers.fromBoolean(name, parameter.shape()) : name;
    }
}
