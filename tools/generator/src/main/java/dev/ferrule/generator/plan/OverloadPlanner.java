package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Primitive;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides which overloads a function has. The set follows LWJGL's exactly, because one overload more can make a
 * {@code null} argument ambiguous.
 */
final class OverloadPlanner {
    private static final Map<Character, Primitive> LETTERS = Map.of(
            'b', Primitive.BYTE,
            's', Primitive.SHORT,
            'i', Primitive.INT,
            'l', Primitive.LONG,
            'f', Primitive.FLOAT,
            'd', Primitive.DOUBLE,
            'p', Primitive.POINTER);

    private final Decl.Function function;
    private final List<Parameter> parameters;
    private final Shape result;

    OverloadPlanner(Decl.Function function, List<Parameter> parameters, Shape result) {
        this.function = function;
        this.parameters = parameters;
        this.result = result;
    }

    List<Overload> plan(boolean withArrays) {
        Length resultLength = result instanceof Shape.Many many ? many.length() : new Length.Terminated();
        Overload base =
                new Overload("", parameters.stream().map(this::usual).toList(), resultLength instanceof Length.Unknown);
        Overload withText = base.map(OverloadPlanner::asText);

        // Transformations that change nothing give an overload that the set already has.
        Set<Overload> buffered = new LinkedHashSet<>(List.of(base));
        buffered.addAll(otherBufferTypes(base));
        buffered.add(withText);

        Set<Overload> all = new LinkedHashSet<>(buffered);
        all.add(base.map(OverloadPlanner::asNull));
        all.add(withText.map(argument -> asEach(argument, false)));
        all.add(withText.map(argument -> asEach(argument, true)));
        all.add(withText.map(OverloadPlanner::asSingle));
        all.addAll(valueForms(base));
        if (function.has(Attr.SIZABLE)) {
            all.add(new Overload("", base.arguments(), true));
        }
        if (withArrays) {
            buffered.forEach(overload -> all.add(overload.map(OverloadPlanner::asArray)));
        }
        return all.stream().map(OverloadPlanner::hideSizes).toList();
    }

    private Argument usual(Parameter parameter) {
        Optional<String> implicit = parameter.field().get(Attr.IMPLICIT);
        if (implicit.isPresent()) {
            return new Argument.Implicit(parameter, implicit.get());
        }
        if (!(parameter.shape() instanceof Shape.Many many)) {
            return new Argument.Plain(parameter);
        }
        if (result instanceof Shape.Many sized
                && sized.length() instanceof Length.Written(String name, var _)
                && name.equals(parameter.field().name())
                && many.item() instanceof Item.Scalar(Primitive primitive)) {
            return new Argument.ResultLength(parameter, primitive);
        }
        return new Argument.Buffer(parameter, many.item());
    }

    /** Parameters with several buffer types change type together. */
    private List<Overload> otherBufferTypes(Overload base) {
        List<Overload> overloads = new ArrayList<>();
        int most = parameters.stream().mapToInt(p -> choices(p).size()).max().orElse(0);
        for (int i = 1; i < most; i++) {
            int choice = i;
            overloads.add(base.map(argument -> argument instanceof Argument.Buffer(Parameter parameter, var _)
                            && choice < choices(parameter).size()
                    ? new Argument.Buffer(parameter, choices(parameter).get(choice))
                    : argument));
        }
        return overloads;
    }

    private static List<Item> choices(Parameter parameter) {
        return parameter.shape() instanceof Shape.Many many ? many.choices() : List.of();
    }

    private List<Overload> valueForms(Overload base) {
        List<Overload> overloads = new ArrayList<>();
        for (Parameter parameter : parameters) {
            for (String form : parameter.field().attributes().list(Attr.VALUES)) {
                Primitive primitive = form.matches("[1-9][a-z]") ? LETTERS.get(form.charAt(1)) : null;
                if (primitive == null) {
                    throw parameter.field().error("\"" + form + "\" is not a digit and one of b s i l f d p.");
                }
                Argument values = new Argument.Values(parameter, primitive, form.charAt(0) - '0');
                Overload changed = base.map(argument -> argument.parameter().equals(parameter) ? values : argument);
                overloads.add(new Overload(form, changed.arguments(), base.takesLength()));
            }
        }
        return overloads;
    }

    private static Argument asText(Argument argument) {
        return argument instanceof Argument.Buffer(Parameter parameter, var _)
                        && parameter.has(Attr.TEXT)
                        && !parameter.has(Attr.NOSTRING)
                ? new Argument.Text(parameter)
                : argument;
    }

    private static Argument asNull(Argument argument) {
        Parameter parameter = argument.parameter();
        return parameter.field().attributes().list(Attr.TYPES).contains(Shapes.NO_BUFFER)
                ? new Argument.Implicit(parameter, "0L")
                : argument;
    }

    private static Argument asEach(Argument argument, boolean single) {
        Parameter parameter = argument.parameter();
        return switch (parameter.field().get(Attr.EACH).orElse("")) {
            case "" -> argument;
            case "text" -> new Argument.Each(parameter, true, single);
            case "bytes" -> new Argument.Each(parameter, false, single);
            default -> throw parameter.field().error("@each is \"text\" or \"bytes\".");
        };
    }

    private static Argument asSingle(Argument argument) {
        return argument instanceof Argument.Buffer(Parameter parameter, Item item) && parameter.has(Attr.SINGLE)
                ? new Argument.Single(parameter, item)
                : argument;
    }

    private static Argument asArray(Argument argument) {
        return argument instanceof Argument.Buffer(Parameter parameter, Item item)
                        && item instanceof Item.Scalar(Primitive primitive)
                        && item.isNio()
                        && primitive != Primitive.BYTE
                ? new Argument.Array(parameter, primitive)
                : argument;
    }

    /** Takes out of the signature each count and list of sizes that another argument implies. */
    private static Overload hideSizes(Overload overload) {
        Overload listed = overload.map(argument -> sizesOfEach(argument, overload));
        return listed.map(argument -> countOfBuffer(argument, listed));
    }

    private static Argument sizesOfEach(Argument argument, Overload overload) {
        Optional<String> name = Optional.of(argument.parameter().field().name());
        for (Argument other : overload.arguments()) {
            if (other instanceof Argument.Each each
                    && each.parameter().field().get(Attr.LENGTHS).equals(name)) {
                return new Argument.Sizes(argument.parameter(), each);
            }
        }
        return argument;
    }

    private static Argument countOfBuffer(Argument argument, Overload overload) {
        Parameter count = argument.parameter();
        if (!(argument instanceof Argument.Plain) || count.has(Attr.KEEP)) {
            return argument;
        }
        return overload.arguments().stream()
                .filter(other -> other.parameter().isCountedBy(count))
                .filter(other -> !(other instanceof Argument.Implicit || other instanceof Argument.Sizes))
                .min(Comparator.comparing(other -> other.parameter().has(Attr.NULLABLE)))
                .<Argument>map(buffer -> new Argument.Count(count, buffer))
                .orElse(argument);
    }
}
