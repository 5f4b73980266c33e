package dev.ferrule.generator.emit;

import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java expressions for counts and sizes. None of them overflows in silence. */
final class Sizes {
    /** A name that no call or field access owns, and the member that may follow it. */
    private static final Pattern NAME =
            Pattern.compile("(?<![\\w.])([A-Za-z_]\\w*+)(?:(?:\\.|->)(\\w++)(?!\\())?(?!\\()");

    private Sizes() {}

    /** The value that a C integer stands for, which for a narrow unsigned one Java would take as negative. */
    static String widened(String value, Shape shape) {
        if (!(shape instanceof Shape.Scalar(Primitive primitive, boolean unsigned, var _)) || !unsigned) {
            return value;
        }
        return switch (primitive) {
            case BYTE -> "Byte.toUnsignedLong(" + value + ")";
            case SHORT -> "Short.toUnsignedLong(" + value + ")";
            case INT -> "Integer.toUnsignedLong(" + value + ")";
            default -> value;
        };
    }

    /** Fits a number of items, or their size in bytes, into a count's own type. */
    static String narrowed(String items, Item item, boolean inBytes, Primitive count, String name) {
        boolean isInt = !inBytes || item.isOneByte();
        String value = isInt ? items : bytes(items, item);
        return switch (count) {
            case BYTE, SHORT -> "Checks.to" + count.title() + "(" + value + ", " + Template.quote(name) + ")";
            case INT -> isInt ? value : capacity(value, name);
            default -> value;
        };
    }

    static String bytes(String items, Item item) {
        String size = item.size();
        return item.isOneByte() ? items : "(long) " + size + " * " + grouped(items);
    }

    /** How many whole items a length holds. */
    static String itemsWithin(String length, Item item, boolean inBytes) {
        return inBytes && !item.isOneByte() ? grouped(length) + " / " + item.size() : length;
    }

    /** How many items it takes to cover a length. */
    static String itemsCovering(String length, Item item, boolean inBytes) {
        return inBytes && !item.isOneByte() ? "Math.ceilDiv(" + length + ", " + item.size() + ")" : length;
    }

    static String capacity(String items, String name) {
        return items.matches("\\d{1,9}") ? items : "Checks.toInt(" + items + ", " + Template.quote(name) + ")";
    }

    /** Turns a length rule into Java. {@code neighbour} gives the expression for a member or parameter. */
    static String formula(String rule, Api api, Function<String, Optional<String>> neighbour) {
        return NAME.matcher(rule).replaceAll(match -> {
            String name = match.group(1);
            Optional<String> java =
                    neighbour.apply(name).map(own -> match.group(2) == null ? own : own + "." + match.group(2) + "()");
            return Matcher.quoteReplacement(java.or(() ->
                            api.constants().find(name).map(c -> api.constants().literal(name, c)))
                    .orElse(match.group()));
        });
    }

    private static String grouped(String expression) {
        return expression.matches("[\\w$.()]+") ? expression : "(" + expression + ")";
    }
}
