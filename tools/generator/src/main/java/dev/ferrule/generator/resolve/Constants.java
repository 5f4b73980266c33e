package dev.ferrule.generator.resolve;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Element;
import dev.ferrule.generator.text.TypeParser;
import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every constant and enumerator, by name. */
public final class Constants {
    private static final Pattern INTEGER = Pattern.compile("(-?)(?:0[xX](\\p{XDigit}{1,16})|(\\d{1,20}))");
    private static final int MAX_ALIASES = 16;

    private final Map<String, Decl.Constant> byName = new LinkedHashMap<>();

    /** A {@code const} replaces an enumerator of the same name. */
    Constants(List<Decl> declarations) {
        for (Decl decl : declarations) {
            if (decl instanceof Decl.Enumeration parent) {
                parent.enumerators().forEach(e -> byName.putIfAbsent(e.name(), standalone(e, parent)));
            } else if (decl instanceof Decl.Constant constant) {
                byName.put(constant.name(), constant);
            }
        }
    }

    private static Decl.Constant standalone(Decl.Enumerator enumerator, Decl.Enumeration parent) {
        Attributes attributes = enumerator.attributes().withIf(parent.has(Attr.SKIP), Attr.SKIP);
        if (!attributes.has(Attr.IN) && parent.has(Attr.IN)) {
            attributes = attributes.with(Attr.IN, parent.get(Attr.IN).orElseThrow());
        }
        CType type = attributes
                .get(Attr.TYPE)
                .map(spelling ->
                        TypeParser.parse(spelling, enumerator.attributes().origin()))
                .orElse(parent.type());
        return new Decl.Constant(enumerator.name(), type, enumerator.value(), attributes);
    }

    public Collection<Decl.Constant> all() {
        return byName.values();
    }

    public Optional<Decl.Constant> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The literal that a value stands for, once names are followed. */
    public String literal(String value, Element user) {
        String current = value;
        for (int step = 0; step <= MAX_ALIASES; step++) {
            Decl.Constant named = byName.get(current);
            if (named == null) {
                return current;
            }
            current = named.value();
        }
        throw user.error(value + " is defined in terms of itself.");
    }

    /** An unsigned value above {@code Long.MAX_VALUE} keeps its bits. */
    public long integer(String value, Element user) {
        String literal = literal(value, user);
        Matcher number = INTEGER.matcher(literal);
        if (number.matches()) {
            BigInteger size =
                    number.group(2) != null ? new BigInteger(number.group(2), 16) : new BigInteger(number.group(3));
            if (size.bitLength() <= Long.SIZE) {
                return number.group(1).isEmpty() ? size.longValue() : -size.longValue();
            }
        }
        throw user.error(literal + " is neither a 64-bit integer nor a declared constant.");
    }
}
