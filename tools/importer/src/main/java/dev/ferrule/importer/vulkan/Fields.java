package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.model.Origin;
import dev.ferrule.generator.text.TypeParser;
import dev.ferrule.importer.xml.XmlElement;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Imports a member or parameter: its C declaration, and what the registry says of its length and nullness. */
final class Fields {
    private static final Pattern DECLARATION =
            Pattern.compile("(?<type>[\\w *]*[ *])\\w++(?<bounds>(?: ?\\[\\w++])*+)(?: ?: ?(?<bits>\\d++))?");
    private static final Pattern IN_WORDS = Pattern.compile("(\\w+) / 4");
    private static final Pattern ARITHMETIC = Pattern.compile("[\\w ()+*/]+");
    private static final int MAX_DECLARATION_LENGTH = 1000;

    private final Registry registry;

    Fields(Registry registry) {
        this.registry = registry;
    }

    /** The declaration alone, with no rule but a bit field's width. */
    static Field declared(XmlElement field) {
        String text = field.text().strip().replaceAll("\\s+", " ").replaceAll("\\bstruct ", "");
        Matcher parts = DECLARATION.matcher(text);
        if (text.length() > MAX_DECLARATION_LENGTH || !parts.matches()) {
            throw field.unknown("a kind of C declaration");
        }
        Origin origin = new Origin(field.file().toString(), field.line());
        CType type = TypeParser.parse(parts.group("type") + parts.group("bounds"), origin);
        String bits = parts.group("bits");
        return new Field(field.name(), type, bits == null ? Attributes.NONE : Attributes.NONE.with(Attr.BITS, bits));
    }

    /** The sibling that holds the field's length, if one does. */
    static Optional<String> countOf(XmlElement field, List<XmlElement> siblings) {
        return field.list("len").stream()
                .limit(1)
                .filter(name -> siblings.stream().anyMatch(other -> other.name().equals(name)))
                .findFirst();
    }

    static boolean isOptional(XmlElement field) {
        return field.attribute("optional").orElse("").startsWith("true");
    }

    static boolean isIgnorable(XmlElement field) {
        return field.attribute("noautovalidity").isPresent();
    }

    /**
     * The declaration with its length and nullness.
     *
     * @param unsized the length of a pointer to scalars for which the registry gives none
     */
    Field withRules(XmlElement element, List<XmlElement> siblings, String unsized) {
        Field field = declared(element);
        XmlElement base = registry.baseType(element);
        Attributes rules = length(element, siblings, field.attributes());
        boolean pointer = field.type() instanceof CType.Pointer;
        if (pointer && !rules.has(Attr.LEN) && !rules.has(Attr.BYTES) && !rules.has(Attr.TEXT)) {
            rules = withoutLength(field.type(), base, unsized, rules);
        }
        if (field.type() instanceof CType.Array && base.name().equals("char")) {
            rules = rules.with(Attr.TEXT);
        }
        if (pointer || Types.isPointer(base) || Types.isHandle(base)) {
            rules = rules.withIf(isOptional(element) || isIgnorable(element), Attr.NULLABLE);
        }
        if (field.type() instanceof CType.Pointer(CType target, var _) && isConstant(target)) {
            boolean gaps = isIgnorable(element) || element.list("optional").lastIndexOf("true") > 0;
            boolean handles = Types.isHandle(base) && countOf(element, siblings).isPresent();
            rules = rules.withIf(handles && !gaps, Attr.FULL).withIf(isNeverEmpty(element, siblings), Attr.NONEMPTY);
        }
        return new Field(field.name(), field.type(), rules);
    }

    private static boolean isConstant(CType type) {
        return type instanceof CType.Named named
                ? named.constant()
                : type instanceof CType.Pointer(var _, var constant) && constant;
    }

    /** In vk.xml, a count that is not optional is above 0. video.xml doesn't say which counts may be 0. */
    boolean isNeverEmpty(XmlElement field, List<XmlElement> siblings) {
        Matcher words = IN_WORDS.matcher(field.attribute("altlen").orElse(""));
        Optional<String> countName = words.matches() ? Optional.of(words.group(1)) : countOf(field, siblings);
        return !registry.isVideo(field)
                && !isOptional(field)
                && declared(field).type() instanceof CType.Pointer
                && siblings.stream()
                        .filter(count -> countName.equals(Optional.of(count.name())))
                        .anyMatch(count -> !isOptional(count) && !isIgnorable(count));
    }

    private static Attributes withoutLength(CType type, XmlElement base, String unsized, Attributes rules) {
        boolean single = type instanceof CType.Pointer(CType.Named _, boolean _);
        if (single && Types.isStruct(base)) {
            return rules;
        }
        if (single && (base.name().equals("void") || PlatformTypes.isOpaque(base.name()))) {
            return rules.with(Attr.RAW);
        }
        return rules.with(Attr.LEN, unsized);
    }

    private static Attributes length(XmlElement field, List<XmlElement> siblings, Attributes rules) {
        if (field.attribute("altlen").isPresent()) {
            return formula(field, rules);
        }
        List<String> levels = field.list("len");
        if (levels.isEmpty()) {
            return rules;
        }
        String outer = levels.getFirst();
        List<String> inner = levels.subList(1, levels.size());
        if (!List.of("null-terminated", "1").containsAll(inner)) {
            throw field.unknown("the length " + field.required("len"));
        }
        if (outer.equals("null-terminated")) {
            return rules.with(Attr.TEXT);
        }
        if (countOf(field, siblings).isPresent() || outer.matches("\\d+|\\w+->\\w+")) {
            boolean full = !inner.isEmpty() && field.list("optional").lastIndexOf("true") < 1;
            return rules.with(Attr.LEN, outer.replace("->", ".")).withIf(full, Attr.FULL);
        }
        if (outer.startsWith("*_")) {
            // video.xml's way to say that the count is in whichever struct points to this one.
            return rules.with(Attr.LEN, "?");
        }
        throw field.unknown("the length " + outer);
    }

    private static Attributes formula(XmlElement field, Attributes rules) {
        String formula = field.required("altlen");
        Matcher words = IN_WORDS.matcher(formula);
        if (words.matches() && field.requiredChild("type").text().equals("uint32_t")) {
            return rules.with(Attr.BYTES, words.group(1)).with(Attr.TYPES, "byte");
        }
        if (!ARITHMETIC.matcher(formula).matches()) {
            throw field.unknown("the length " + formula);
        }
        return rules.with(Attr.LEN, formula.replace(" ", ""));
    }
}
