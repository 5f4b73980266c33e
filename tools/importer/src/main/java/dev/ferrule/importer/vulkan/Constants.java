package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Imports enums and free-standing constants, with what versions and extensions add to them. */
final class Constants {
    private static final long FIRST_EXTENSION_VALUE = 1_000_000_000;
    private static final long VALUES_PER_EXTENSION = 1000;
    private static final Pattern INTEGER = Pattern.compile("-?\\d{1,18}|0x\\p{XDigit}{1,16}");
    private static final Pattern COMPLEMENT = Pattern.compile("\\(~(\\d{1,9})U(LL)?\\)");
    private static final Pattern FLOAT = Pattern.compile("(\\d+\\.\\d+)[fF]");
    private static final Pattern TEXT = Pattern.compile("\"\\w+\"");

    private final Registry registry;
    private final Selection selection;
    private final Map<String, XmlElement> freeStanding = new LinkedHashMap<>();
    private final Map<String, Map<String, Decl.Enumerator>> additions = new HashMap<>();

    Constants(Registry registry, Selection selection) {
        this.registry = registry;
        this.selection = selection;
        selection.of(registry.constants()).forEach(constant -> freeStanding.put(constant.name(), constant));
        for (Feature feature : registry.features()) {
            feature.required("enum").forEach(item -> collect(item, feature));
        }
    }

    List<Decl.Constant> constants(boolean video) {
        return freeStanding.values().stream()
                .filter(constant -> registry.isVideo(constant) == video)
                .map(this::constant)
                .toList();
    }

    /** An enum type's declaration. A flag type that has no bit yet has no {@code <enums>}. */
    Decl.Enumeration enumeration(XmlElement type) {
        Optional<XmlElement> group = Optional.ofNullable(registry.enumGroups().get(type.name()));
        List<Decl.Enumerator> values = new ArrayList<>();
        for (XmlElement item :
                group.map(found -> Registry.applicable(found, "enum")).orElse(List.of())) {
            values.add(new Decl.Enumerator(item.name(), enumeratorValue(item, type), Attributes.NONE));
        }
        values.addAll(additions.getOrDefault(type.name(), Map.of()).values());
        String kind = group.map(found -> found.required("type")).orElse("bitmask");
        String width = group.flatMap(found -> found.attribute("bitwidth")).orElse("32");
        String storage = switch (kind + width) {
            case "enum32" -> "int32_t";
            case "bitmask32" -> "uint32_t";
            case "bitmask64" -> "uint64_t";
            default -> throw group.orElse(type).unknown("the type " + kind + " of " + width + " bits");
        };
        Attributes attributes = selection.placeOf(type.name()).withIf(kind.equals("bitmask"), Attr.FLAGS);
        return new Decl.Enumeration(type.name(), CType.named(storage), values, attributes);
    }

    private void collect(XmlElement item, Feature feature) {
        if (item.attribute("extends").isPresent()) {
            XmlElement type = Registry.resolve(
                    Registry.lookUp(registry.types(), item.required("extends"), item), registry.types());
            Decl.Enumerator added = new Decl.Enumerator(
                    item.name(), enumeratorValue(item, feature.element()), selection.placeOf(item.name()));
            additions.computeIfAbsent(type.name(), _ -> new LinkedHashMap<>()).putIfAbsent(item.name(), added);
        } else if (item.attribute("value").isPresent()
                || item.attribute("alias").isPresent()) {
            freeStanding.putIfAbsent(item.name(), item);
        } else if (!registry.constants().containsKey(item.name()) && !freeStanding.containsKey(item.name())) {
            throw item.unknown("no value and no definition");
        }
    }

    private static String enumeratorValue(XmlElement item, XmlElement owner) {
        if (item.attribute("alias").isPresent()) {
            return item.required("alias");
        }
        if (item.attribute("bitpos").isPresent()) {
            return "0x%X".formatted(1L << number(item, "bitpos", Long.SIZE));
        }
        if (item.attribute("offset").isPresent()) {
            long extension = item.attribute("extnumber").isPresent()
                    ? number(item, "extnumber", 1_000_000)
                    : number(owner, "number", 1_000_000);
            long value = FIRST_EXTENSION_VALUE
                    + (extension - 1) * VALUES_PER_EXTENSION
                    + number(item, "offset", VALUES_PER_EXTENSION);
            return Long.toString(item.attribute("dir").isPresent() ? -value : value);
        }
        String value = item.required("value");
        if (!INTEGER.matcher(value).matches()) {
            throw item.unknown("the value " + value);
        }
        return value;
    }

    private static long number(XmlElement element, String attribute, long limit) {
        String text = element.required(attribute);
        if (!text.matches("\\d{1,9}") || Long.parseLong(text) >= limit) {
            throw element.error("has " + attribute + "=\"" + text + "\", which is no number below " + limit);
        }
        return Long.parseLong(text);
    }

    private Decl.Constant constant(XmlElement item) {
        XmlElement definition = Registry.resolve(item, freeStanding);
        String value = literal(definition);
        CType type = TEXT.matcher(value).matches()
                ? new CType.Pointer(new CType.Named("char", true), false)
                : CType.named(definition.attribute("type").orElse("uint32_t"));
        return new Decl.Constant(
                item.name(), type, item.attribute("alias").orElse(value), selection.placeOf(item.name()));
    }

    private String literal(XmlElement item) {
        String value = item.required("value");
        Matcher complement = COMPLEMENT.matcher(value);
        if (complement.matches()) {
            int operand = Integer.parseInt(complement.group(1));
            return complement.group(2) == null ? "0x%X".formatted(~operand) : "0x%X".formatted(~(long) operand);
        }
        Matcher decimal = FLOAT.matcher(value);
        if (decimal.matches()) {
            return decimal.group(1);
        }
        if (INTEGER.matcher(value).matches() || TEXT.matcher(value).matches() || selection.contains(value)) {
            return value;
        }
        throw item.unknown("the value " + value);
    }
}
