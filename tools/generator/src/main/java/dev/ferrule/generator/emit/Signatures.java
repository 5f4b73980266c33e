package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.plan.Argument;
import dev.ferrule.generator.plan.FunctionPlan;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Parameter;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The Java parameters and result of a typed overload. */
final class Signatures {
    private Signatures() {}

    static List<Variable> parameters(FunctionPlan function, Overload overload) {
        List<Variable> parameters = new ArrayList<>();
        overload.arguments().forEach(argument -> parameters.addAll(variables(argument)));
        if (overload.takesLength()) {
            parameters.add(Variable.of("long", "length"));
        }
        if (function.decl().has(Attr.MAPPED)) {
            parameters.add(Variable.of("@Nullable ByteBuffer", "old_buffer"));
        }
        if (function.result() instanceof Shape.ByValue) {
            parameters.add(Variable.of(resultType(function), RawCall.RESULT));
        }
        if (!parameters.isEmpty() && parameters.getLast().type().matches("(CharSequence|ByteBuffer)\\[]")) {
            Variable last = parameters.removeLast();
            parameters.add(new Variable(last.nativeType(), last.type().replace("[]", "..."), last.name()));
        }
        return parameters;
    }

    static String resultType(FunctionPlan function) {
        return switch (function.result()) {
            case Shape.ByValue byValue -> byValue.struct().javaClass().simpleName();
            case Shape.One one -> "@Nullable " + one.struct().javaClass();
            case Shape.Callback callback -> "@Nullable " + callback.javaClass();
            case Shape.Many many ->
                Variable.nullableIf(true, many.text() ? "String" : many.item().bufferType());
            default -> Carriers.publicType(function.result());
        };
    }

    static List<Variable> variables(Argument argument) {
        Parameter parameter = argument.parameter();
        return switch (argument) {
            case Argument.Plain _ -> plain(parameter);
            case Argument.Buffer(var _, Item item) -> object(parameter, item.bufferType());
            case Argument.Array array -> object(parameter, array.primitive().javaType() + "[]");
            case Argument.Text _ -> object(parameter, "CharSequence");
            case Argument.Single single -> required(parameter, singleType(single));
            case Argument.Each(var _, boolean text, boolean single) ->
                required(parameter, (text ? "CharSequence" : "ByteBuffer") + (single ? "" : "[]"));
            case Argument.Values values ->
                IntStream.range(0, values.count())
                        .mapToObj(i -> Variable.of(values.primitive().javaType(), parameter.javaName() + i))
                        .toList();
            case Argument.Sizes _, Argument.Count _, Argument.Implicit _, Argument.ResultLength _ -> List.of();
        };
    }

    static String singleType(Argument.Single single) {
        return single.parameter().shape() instanceof Shape.Many many && many.target() instanceof Type.Handle handle
                ? handle.javaClass().simpleName()
                : single.item().javaType();
    }

    private static List<Variable> plain(Parameter parameter) {
        return switch (parameter.shape()) {
            case Shape.Handle handle -> object(parameter, handle.javaClass().simpleName());
            case Shape.Callback callback ->
                object(parameter, callback.javaClass().callbackInterface().simpleName());
            case Shape.One one -> object(parameter, one.struct().javaClass().simpleName());
            case Shape.ByValue byValue ->
                required(parameter, byValue.struct().javaClass().simpleName());
            default -> required(parameter, Carriers.publicType(parameter.shape()));
        };
    }

    private static List<Variable> object(Parameter parameter, String type) {
        return required(parameter, Variable.nullableIf(parameter.has(Attr.NULLABLE), type));
    }

    private static List<Variable> required(Parameter parameter, String type) {
        return List.of(Variable.of(parameter.field().type(), type, parameter.javaName()));
    }
}
