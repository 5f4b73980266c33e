package dev.ferrule.importer.opencl;

import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.ToLongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Evaluates the C that the registry's values use: integers, names, casts, brackets, {@code - << |}. */
final class IntegerExpression {
    private static final Pattern CAST = Pattern.compile("\\(cl_\\w+\\)");
    private static final Pattern TOKEN = Pattern.compile("\\w+|<<|\\S");
    private static final int MAX_TOKENS = 256;

    private final String text;
    private final XmlElement source;
    private final ToLongFunction<String> names;
    private final Deque<String> tokens = new ArrayDeque<>();

    private IntegerExpression(String text, XmlElement source, ToLongFunction<String> names) {
        this.text = text;
        this.source = source;
        this.names = names;
        TOKEN.matcher(CAST.matcher(text).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .forEach(tokens::add);
    }

    static long evaluate(String text, XmlElement source, ToLongFunction<String> names) {
        IntegerExpression expression = new IntegerExpression(text, source, names);
        if (expression.tokens.size() > MAX_TOKENS) {
            throw source.error("has a value of more than " + MAX_TOKENS + " tokens");
        }
        long value = expression.union();
        expression.require(expression.tokens.isEmpty());
        return value;
    }

    private long union() {
        long value = shift();
        while (take("|")) {
            value |= shift();
        }
        return value;
    }

    private long shift() {
        long value = difference();
        return take("<<") ? value << difference() : value;
    }

    private long difference() {
        long value = operand();
        while (take("-")) {
            value -= operand();
        }
        return value;
    }

    private long operand() {
        if (take("-")) {
            return -operand();
        }
        if (take("(")) {
            long value = union();
            require(take(")"));
            return value;
        }
        require(!tokens.isEmpty());
        String token = tokens.remove();
        if (Character.isLetter(token.charAt(0))) {
            return names.applyAsLong(token);
        }
        try {
            return Long.decode(token);
        } catch (NumberFormatException _) {
            throw source.unknown("the value " + text);
        }
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }

    private void require(boolean wellFormed) {
        if (!wellFormed) {
            throw source.unknown("the value " + text);
        }
    }
}
