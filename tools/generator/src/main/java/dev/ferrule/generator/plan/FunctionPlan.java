package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;
import java.util.List;

/** The Java methods for one C function. */
public record FunctionPlan(Decl.Function decl, List<Parameter> parameters, Shape result, List<Overload> overloads) {
    public static FunctionPlan of(Decl.Function decl, Api api) {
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
