package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.text.Glob;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The Java methods for one C function. */
public record FunctionPlan(Decl.Function decl, List<Parameter> parameters, Shape result, List<Overload> overloads) {
    public static FunctionPlan of(Decl.Function decl, Api api) {
        checkDestructor(decl, api);
        Shapes shapes = new Shapes(api);
        List<Parameter> parameters = decl.parameters().stream()
                .map(field -> new Parameter(field, shapes.ofParameter(field, decl)))
                .toList();
        Shape result = shapes.ofResult(decl);
        List<Overload> overloads = decl.has(Attr.MANUAL)
                ? List.of()
                : new OverloadPlanner(decl, parameters, result)
                        .plan(api.setting(Attr.ARRAYS).isPresent());
        return new FunctionPlan(decl, parameters, result, overloads);
    }

    public Optional<Parameter> parameter(String cName) {
        return parameters.stream()
                .filter(parameter -> parameter.field().name().equals(cName))
                .findFirst();
    }

    /** Whether the call gives a number or an address. A struct is written through the last argument instead. */
    public boolean returnsValue() {
        return !(result instanceof Shape.Nothing || result instanceof Shape.ByValue);
    }

    /** Refuses a function that is named like a destructor, if no rule says what it ends. */
    private static void checkDestructor(Decl.Function decl, Api api) {
        boolean described = decl.has(Attr.UNTRACKED)
                || decl.parameters().stream()
                        .anyMatch(parameter -> Stream.of(Attr.RELEASES, Attr.EMPTIES, Attr.RECALLS)
                                .anyMatch(parameter::has));
        if (!described
                && api.setting(Attr.DESTRUCTORS)
                        .filter(names -> Glob.of(names).matches(decl.name()))
                        .isPresent()) {
            throw decl.error("it is named like a destructor. Give a parameter @releases, @empties or @recalls, or say"
                    + " with @untracked why not.");
        }
    }

    public String javaName() {
        return decl.get(Attr.NAME).orElse(decl.name());
    }

    /** Whether an {@code n…} form stands beside the typed ones. If not, the one typed form makes the call itself. */
    public boolean hasRawForm() {
        return decl.has(Attr.MANUAL)
                || !isSimple(result)
                || parameters.stream()
                        .anyMatch(parameter -> !isSimple(parameter.shape()) || parameter.has(Attr.IMPLICIT));
    }

    private static boolean isSimple(Shape shape) {
        return switch (shape) {
            case Shape.Nothing _, Shape.Scalar _, Shape.Address _, Shape.Handle _ -> true;
            case Shape.Callback _, Shape.ByValue _, Shape.One _, Shape.Many _, Shape.Embedded _ -> false;
        };
    }
}
