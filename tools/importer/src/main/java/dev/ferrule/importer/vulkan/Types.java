package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.model.Origin;
import dev.ferrule.generator.text.TypeParser;
import dev.ferrule.importer.xml.XmlElement;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Imports each {@code <type>} by its category. */
final class Types {
    private static final Pattern TYPEDEF = Pattern.compile("typedef (\\w++\\*?) ++\\w++;");

    private final Registry registry;
    private final Selection selection;
    private final Constants constants;
    private final Structs structs;

    Types(Registry registry, Selection selection, Constants constants) {
        this.registry = registry;
        this.selection = selection;
        this.constants = constants;
        this.structs = new Structs(registry, selection);
    }

    static boolean isStruct(XmlElement type) {
        return category(type).equals("struct") || category(type).equals("union");
    }

    static boolean isDispatchable(XmlElement type) {
        return category(type).equals("handle")
                && type.requiredChild("type").text().equals("VK_DEFINE_HANDLE");
    }

    static boolean isHandle(XmlElement type) {
        return category(type).equals("handle");
    }

    /** Whether a type's name hides a pointer. */
    static boolean isPointer(XmlElement type) {
        return isDispatchable(type)
                || category(type).equals("funcpointer")
                || PlatformTypes.definitionOf(type.name()).orElse("").endsWith("*");
    }

    /** The declaration, unless the type is only a header's name, a built-in type or a macro that is no constant. */
    Optional<Decl> declaration(XmlElement type) {
        if (isStruct(type)) {
            return Optional.of(structs.declaration(type));
        }
        if (type.attribute("alias").isPresent()) {
            return Optional.of(
                    typedef(type, Registry.resolve(type, registry.types()).name()));
        }
        return switch (category(type)) {
            case "include" -> Optional.empty();
            case "define" -> Macros.valueOf(type, registry).map(value -> macro(type, value));
            case "", "basetype", "bitmask" ->
                PlatformTypes.isBuiltIn(type.name()) ? Optional.empty() : Optional.of(simple(type));
            case "enum" -> Optional.of(constants.enumeration(type));
            case "handle" ->
                Optional.of(
                        isDispatchable(type)
                                ? new Decl.Handle(type.name(), Attributes.NONE)
                                : new Decl.Typedef(
                                        type.name(),
                                        CType.named("uint64_t"),
                                        Attributes.NONE.with(Attr.REQUIRED).with(Attr.TRACKED)));
            case "funcpointer" -> Optional.of(callback(type));
            default -> throw type.unknown("the category " + category(type));
        };
    }

    private Decl macro(XmlElement type, String value) {
        String storage = type.name().equals("VK_NULL_HANDLE") ? "uint64_t" : "uint32_t";
        return new Decl.Constant(type.name(), CType.named(storage), value, selection.placeOf(type.name()));
    }

    private static Decl simple(XmlElement type) {
        if (PlatformTypes.isOpaque(type.name())) {
            return new Decl.Opaque(type.name(), Attributes.NONE);
        }
        Optional<String> known = PlatformTypes.definitionOf(type.name());
        if (known.isPresent()) {
            return typedef(type, known.get());
        }
        Matcher typedef = TYPEDEF.matcher(type.text().strip());
        if (!typedef.matches()) {
            throw type.unknown("a definition in another header");
        }
        return typedef(type, typedef.group(1));
    }

    private static Decl typedef(XmlElement type, String spelling) {
        Attributes attributes = Attributes.NONE.withIf(type.name().equals("VkBool32"), Attr.BOOL);
        return new Decl.Typedef(type.name(), TypeParser.parse(spelling, Origin.NOWHERE), attributes);
    }

    private static Decl callback(XmlElement type) {
        CType result = Fields.declared(type.requiredChild("proto")).type();
        // These two stand for functions of the driver, which Java calls by address and never implements.
        if (type.name().equals("PFN_vkVoidFunction") || result.equals(CType.named("PFN_vkVoidFunction"))) {
            return typedef(type, "void*");
        }
        List<Field> parameters = Registry.applicable(type, "param").stream()
                .map(Fields::declared)
                .toList();
        String className = type.name().replaceFirst("^PFN_vk", "Vk");
        return new Decl.Callback(type.name(), result, parameters, Attributes.NONE.with(Attr.CLASS, className));
    }

    private static String category(XmlElement type) {
        return type.attribute("category").orElse("");
    }
}
