package dev.ferrule.generator.emit;

import dev.ferrule.generator.plan.Argument;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Overload;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import java.util.Optional;

/** Expressions for the lengths that one overload derives and checks. */
record Lengths(Api api, Overload overload) {
    /** The value of a count that is not in the signature. */
    String derived(Argument.Count count) {
        Argument source = count.of();
        boolean inBytes = lengthOf(source) instanceof Length.Count(var _, boolean bytes) && bytes;
        return Sizes.narrowed(
                items(source),
                item(source),
                inBytes,
                count.parameter().shape().carrier(),
                count.parameter().field().name());
    }

    /** How many items an argument must have, unless it is the one that gave the count. */
    Optional<String> minimum(Argument argument) {
        boolean gaveTheCount = overload.arguments().stream()
                .anyMatch(other ->
                        other instanceof Argument.Count count && count.of().equals(argument));
        return switch (lengthOf(argument)) {
            case Length.Count(String name, boolean inBytes)
            when !gaveTheCount -> Optional.of(Sizes.itemsCovering(formula(name), item(argument), inBytes));
            case Length.Formula(String rule, boolean inBytes) ->
                Optional.of(Sizes.itemsCovering(formula(rule), item(argument), inBytes));
            default -> Optional.empty();
        };
    }

    String formula(String rule) {
        return Sizes.formula(
                rule,
                api,
                name -> overload.arguments().stream()
                        .filter(argument -> argument.parameter().field().name().equals(name))
                        .findFirst()
                        .map(Lengths::value));
    }

    /** A pointer stands for its first element. */
    private static String value(Argument argument) {
        String name = argument.parameter().javaName();
        return switch (argument) {
            case Argument.Buffer _ -> "Args.first(" + name + ")";
            case Argument.Array(var _, Primitive primitive) ->
                Sizes.widened(name + "[0]", new Shape.Scalar(primitive, true, false));
            case Argument.Implicit implicit -> "(" + implicit.expression() + ")";
            case Argument.ResultLength(var _, Primitive primitive) ->
                Sizes.widened(
                        "Raw.get" + MemberCode.access(primitive) + "(" + name + ")",
                        new Shape.Scalar(primitive, true, false));
            default -> Sizes.widened(name, argument.parameter().shape());
        };
    }

    static Length lengthOf(Argument argument) {
        return argument.parameter().shape() instanceof Shape.Many many ? many.length() : new Length.Unknown();
    }

    /** How many items an argument has, as an {@code int}. */
    static String items(Argument argument) {
        String name = argument.parameter().javaName();
        return switch (argument) {
            case Argument.Buffer buffer -> "Args.count(" + Unloaded.buffer(name, buffer.item()) + ")";
            case Argument.Array _ -> "Args.count(" + name + ")";
            case Argument.Text _ -> name + "$size";
            case Argument.Values values -> String.valueOf(values.count());
            case Argument.Each each when !each.single() -> name + ".length";
            default -> "1";
        };
    }

    static Item item(Argument argument) {
        return switch (argument) {
            case Argument.Buffer buffer -> buffer.item();
            case Argument.Single single -> single.item();
            case Argument.Array array -> new Item.Scalar(array.primitive());
            case Argument.Values values -> new Item.Scalar(values.primitive());
            case Argument.Text _ -> Item.bytes();
            default -> new Item.Scalar(Primitive.POINTER);
        };
    }
}
