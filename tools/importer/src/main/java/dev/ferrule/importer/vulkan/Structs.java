package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.importer.xml.XmlElement;
import java.util.List;
import java.util.Optional;

/** Imports structs, unions and their aliases. */
final class Structs {
    private final Registry registry;
    private final Selection selection;
    private final Fields fields;
    private final Unions unions;

    Structs(Registry registry, Selection selection) {
        this.registry = registry;
        this.selection = selection;
        this.fields = new Fields(registry);
        this.unions = new Unions(registry);
    }

    Decl declaration(XmlElement type) {
        XmlElement definition = Registry.resolve(type, registry.types());
        Attributes attributes =
                registry.isVideo(type) ? Attributes.NONE.with(Attr.PACKAGE, Classes.VIDEO_PACKAGE) : Attributes.NONE;
        List<String> extended = definition.list("structextends").stream()
                .filter(selection::contains)
                .toList();
        if (!extended.isEmpty()) {
            attributes = attributes.with(Attr.EXTENDS, String.join(",", extended));
        }
        if (type.attribute("alias").isPresent()) {
            return new Decl.Alias(type.name(), definition.name(), attributes);
        }
        boolean readOnly = type.attribute("returnedonly").equals(Optional.of("true"));
        List<XmlElement> members = Registry.applicable(type, "member");
        return new Decl.Struct(
                type.name(),
                type.required("category").equals("union"),
                members.stream()
                        .map(member -> member(member, members, readOnly))
                        .toList(),
                attributes.withIf(readOnly, Attr.READONLY));
    }

    private Field member(XmlElement element, List<XmlElement> members, boolean readOnly) {
        Field field = fields.withRules(element, members, "?");
        Attributes rules = field.attributes();
        if (field.name().equals("pNext") && rules.has(Attr.RAW)) {
            rules = Attributes.NONE.with(Attr.RAW).with(Attr.CHAIN);
        }
        boolean mandatory = !readOnly && !rules.has(Attr.CHAIN) && !rules.has(Attr.NULLABLE);
        boolean filled = fields.isNeverEmpty(element, members)
                && !element.list("optional").contains("true");
        rules = rules.withIf(mandatory && (rules.has(Attr.RAW) || filled), Attr.REQUIRED);
        if (element.attribute("values").isPresent()) {
            if (element.list("values").size() != 1) {
                throw element.unknown("several values");
            }
            rules = rules.with(Attr.DEFAULT, element.required("values"));
        }
        List<XmlElement> counted = members.stream()
                .filter(other -> Fields.countOf(other, members).equals(Optional.of(field.name())))
                .toList();
        // Where the array may be absent or have gaps, the count has a meaning of its own.
        boolean independent = counted.stream()
                .anyMatch(array ->
                        Fields.isIgnorable(array) || array.list("optional").contains("true"));
        // Even in a struct that is only returned, the caller supplies the arrays that Vulkan fills.
        boolean output = readOnly && isOutputArray(element);
        boolean outputCount = readOnly && counted.stream().anyMatch(Structs::isOutputArray);
        rules = rules.withIf(independent || outputCount, Attr.KEEP)
                .withIf(output, Attr.NULLABLE)
                .withIf(output || outputCount, Attr.WRITABLE)
                .withIf(registry.isVideo(element) && rules.get(Attr.BITS).equals(Optional.of("1")), Attr.BOOL)
                .withIf(Fields.isIgnorable(element), Attr.IGNORED);
        return new Field(field.name(), field.type(), unions.withConditions(element, members, rules));
    }

    private static boolean isOutputArray(XmlElement member) {
        return member.attribute("len").isPresent()
                && Fields.declared(member).type() instanceof CType.Pointer(CType.Named target, boolean _)
                && !target.constant();
    }
}
