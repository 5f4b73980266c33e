package dev.ferrule.importer.opencl;

import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.DescriptionException;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.model.Origin;
import dev.ferrule.generator.text.TypeParser;
import dev.ferrule.importer.xml.XmlElement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads C's {@code type name} and {@code type name[length]}. */
final class Declarator {
    private static final Pattern SHAPE = Pattern.compile("([\\w *]*[ *])(\\w+) ?(\\[\\w*])?");

    private Declarator() {}

    /** Returns an element's text with single spaces, and without continuation marks. */
    static String textOf(XmlElement element) {
        return element.text().replaceAll("[\\s\\\\]+", " ").strip();
    }

    static Field field(String text, XmlElement source) {
        Matcher shape = SHAPE.matcher(text.strip());
        if (!shape.matches()) {
            throw source.unknown("the declaration \"" + text + "\"");
        }
        String suffix = shape.group(3) == null ? "" : shape.group(3).replace("[]", "*");
        return new Field(shape.group(2), type(shape.group(1).strip() + suffix, source), Attributes.NONE);
    }

    static CType type(String spelling, XmlElement source) {
        try {
            return TypeParser.parse(spelling, Origin.NOWHERE);
        } catch (DescriptionException _) {
            throw source.unknown("the type \"" + spelling + "\"");
        }
    }
}
