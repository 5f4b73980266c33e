package dev.ferrule.importer.opencl;

import static java.util.stream.Collectors.toSet;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads enumerants and object-like macros, and gives each a type and a plain number. */
final class Constants {
    /** The group that restates {@code limits.h}, {@code float.h} and {@code math.h}, which Java has too. */
    private static final String C_LANGUAGE_GROUP = "Constants";

    /** Function-like macros are written in {@code .members} files; the tag is for drivers. */
    private static final Pattern OTHER_MACRO =
            Pattern.compile("CL_(MAKE_VERSION|VERSION_(MAJOR|MINOR|PATCH))(_KHR)?|CL_ICD2_TAG_KHR");

    private static final Pattern OBJECT_MACRO = Pattern.compile("#define \\w+ (.+)");
    private static final String INT = "cl_int";
    private static final String BIT_FIELD = "cl_bitfield";
    private static final int MAX_ALIASES = 16;

    private record Definition(XmlElement element, String expression, String group, boolean bitField) {}

    private final Map<String, Definition> definitions = new HashMap<>();
    private final Set<String> typedefs;

    Constants(XmlElement registry, List<Decl> types) {
        typedefs = types.stream()
                .filter(Decl.Typedef.class::isInstance)
                .map(Decl::name)
                .collect(toSet());
        registry.children("enums").forEach(this::readGroup);
        for (XmlElement type : registry.requiredChild("types").children("type")) {
            if (Types.isMacro(type) && !OTHER_MACRO.matcher(type.name()).matches()) {
                readMacro(type);
            }
        }
    }

    List<Decl> declare(List<Feature> features) {
        Homes homes = new Homes();
        Map<String, String> types = new HashMap<>();
        List<Decl> constants = new ArrayList<>();
        for (Feature feature : features) {
            if (feature.core()) {
                Attributes home = Attributes.NONE.with(Attr.IN, feature.className());
                constants.add(new Decl.Constant(feature.name(), CType.named(INT), "1", home));
            }
            for (Feature.Use use : uses(feature)) {
                String name = use.element().name();
                Definition definition = definition(name, use.element());
                if (!definition.group().equals(C_LANGUAGE_GROUP)) {
                    homes.add(name, feature);
                    types.putIfAbsent(name, type(definition, use, feature));
                }
            }
        }

        List<Decl.Enumerator> errors = new ArrayList<>();
        for (String name : homes.names()) {
            Definition definition = Objects.requireNonNull(definitions.get(name));
            long value = value(definition, 0);
            String literal = value < 16 ? Long.toString(value) : "0x%X".formatted(value);
            Attributes home = Attributes.NONE.with(Attr.IN, homes.of(name));
            if (definition.group().startsWith("ErrorCodes")) {
                errors.add(new Decl.Enumerator(name, literal, home));
            } else {
                constants.add(new Decl.Constant(name, CType.named(types.getOrDefault(name, INT)), literal, home));
            }
        }
        constants.addFirst(new Decl.Enumeration("ErrorCodes", CType.named(INT), errors, Attributes.NONE));
        return constants;
    }

    private List<Feature.Use> uses(Feature feature) {
        List<Feature.Use> uses = new ArrayList<>(feature.enums());
        feature.types().stream()
                .filter(type -> definitions.containsKey(type.name()))
                .forEach(macro -> uses.add(new Feature.Use(macro, "")));
        return uses;
    }

    private void readGroup(XmlElement group) {
        group.allowOnly(
                Set.of("name", "comment", "vendor", "type", "start", "end"), Set.of("enum", "unused", "comment"));
        boolean bitField = group.attribute("type").orElse("").equals("bitmask");
        for (XmlElement item : group.children("enum")) {
            item.allowOnly(Set.of("name", "comment", "value", "bitpos"), Set.of());
            String expression = item.attribute("value").orElseGet(() -> "1 << " + item.required("bitpos"));
            definitions.put(item.name(), new Definition(item, expression, group.name(), bitField));
        }
    }

    private void readMacro(XmlElement macro) {
        Matcher shape = OBJECT_MACRO.matcher(Declarator.textOf(macro));
        if (!shape.matches()) {
            throw macro.unknown("a macro with parameters or conditions");
        }
        definitions.put(
                macro.name(),
                new Definition(macro, shape.group(1), "", shape.group(1).contains("|")));
    }

    /** As in LWJGL, only the core's bit fields are 64-bit, but an extension's constant has the type that it names. */
    private String type(Definition definition, Feature.Use use, Feature feature) {
        String named = use.comment().split(" ", 2)[0];
        if (!feature.core() && typedefs.contains(named)) {
            return named;
        }
        return definition.bitField() ? BIT_FIELD : INT;
    }

    private Definition definition(String name, XmlElement user) {
        Definition definition = definitions.get(name);
        if (definition == null) {
            throw user.error("uses " + name + ", which has no value");
        }
        return definition;
    }

    private long value(Definition definition, int depth) {
        XmlElement element = definition.element();
        if (depth > MAX_ALIASES) {
            throw element.error("is defined in terms of itself");
        }
        return IntegerExpression.evaluate(
                definition.expression(),
                element,
                name -> name.equals("SIZE_MAX") ? -1 : value(definition(name, element), depth + 1));
    }
}
