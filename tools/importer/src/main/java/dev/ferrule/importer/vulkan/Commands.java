package dev.ferrule.importer.vulkan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Imports the commands, and the two capabilities classes that hold their addresses. */
final class Commands {
    /** What a command's first parameter dispatches on. */
    private enum Level {
        GLOBAL,
        INSTANCE,
        DEVICE
    }

    private final Registry registry;
    private final Selection selection;
    private final Fields fields;
    private final Set<String> ofInstanceExtensions = new HashSet<>();

    Commands(Registry registry, Selection selection) {
        this.registry = registry;
        this.selection = selection;
        this.fields = new Fields(registry);
        for (Feature feature : registry.features()) {
            if (feature.kind() == Feature.Kind.INSTANCE_EXTENSION) {
                feature.required("command").forEach(command -> ofInstanceExtensions.add(command.name()));
            }
        }
    }

    List<Decl.Function> functions() {
        return selection.of(registry.commands()).stream().map(this::function).toList();
    }

    List<Decl.Capabilities> capabilities() {
        Map<String, Set<String>> instance = new LinkedHashMap<>();
        Map<String, Set<String>> device = new LinkedHashMap<>();
        for (Feature feature : registry.features()) {
            List<String> onInstance = new ArrayList<>();
            List<String> onDevice = new ArrayList<>();
            for (XmlElement command : feature.required("command")) {
                Level level = level(command);
                if (level == Level.DEVICE && !ofInstanceExtensions.contains(command.name())) {
                    onDevice.add(command.name());
                } else if (level != Level.GLOBAL) {
                    onInstance.add(command.name());
                }
            }
            switch (feature.kind()) {
                case VERSION -> {
                    add(instance, feature.flag(), onInstance);
                    add(device, feature.flag(), onDevice);
                }
                case INSTANCE_EXTENSION -> add(instance, feature.flag(), onInstance);
                case DEVICE_EXTENSION -> {
                    add(device, feature.flag(), onDevice);
                    if (!onInstance.isEmpty()) {
                        // An instance has the physical-device functions of a device extension, but no flag for it.
                        add(instance, "_" + feature.flag(), onInstance);
                    }
                }
                case CODEC -> {}
            }
        }
        return List.of(table("VKCapabilitiesInstance", instance), table("VKCapabilitiesDevice", device));
    }

    private static void add(Map<String, Set<String>> table, String flag, List<String> functions) {
        table.computeIfAbsent(flag, _ -> new LinkedHashSet<>()).addAll(functions);
    }

    private static Decl.Capabilities table(String name, Map<String, Set<String>> functionsByFlag) {
        List<Decl.Flag> flags = new ArrayList<>();
        functionsByFlag.forEach((flag, functions) -> flags.add(new Decl.Flag(flag, List.copyOf(functions))));
        return new Decl.Capabilities(name, flags, Attributes.NONE.with(Attr.FIELDS, "int apiVersion"));
    }

    private Decl.Function function(XmlElement command) {
        XmlElement definition = definition(command);
        List<XmlElement> parameters = Registry.applicable(definition, "param");
        Attributes attributes = selection.placeOf(command.name());
        Level level = level(command);
        if (level == Level.GLOBAL) {
            attributes = attributes.with(Attr.ADDRESS, "VK.globalFunction(\"{name}\")");
        } else if (level == Level.DEVICE && ofInstanceExtensions.contains(command.name())) {
            attributes = attributes.with(Attr.ADDRESS, "{0}.getCapabilitiesInstance().{name}");
        }
        return new Decl.Function(
                command.name(),
                Fields.declared(definition.requiredChild("proto")).type(),
                parameters.stream()
                        .map(each -> withOwnership(command.name(), each, parameters))
                        .toList(),
                attributes);
    }

    /** A command's name says whether it creates or destroys, and its last handle says what. */
    private Field withOwnership(String command, XmlElement element, List<XmlElement> parameters) {
        Field field = parameter(element, parameters);
        boolean last = Types.isHandle(registry.baseType(element))
                && parameters.stream()
                        .skip(parameters.indexOf(element) + 1L)
                        .noneMatch(later -> Types.isHandle(registry.baseType(later)));
        boolean creates = command.matches("vk(Create|Allocate).*") && field.type() instanceof CType.Pointer;
        Attributes rules = field.attributes()
                .withIf(last && creates, Attr.CREATES)
                .withIf(last && command.matches("vk(Destroy|Free).*"), Attr.RELEASES);
        return new Field(field.name(), field.type(), rules);
    }

    private Field parameter(XmlElement element, List<XmlElement> parameters) {
        Field field = fields.withRules(element, parameters, "1");
        if (field.has(Attr.RAW) && field.type().equals(new CType.Pointer(CType.named("void"), false))) {
            // Vulkan writes there, and another query says how much.
            return new Field(
                    field.name(),
                    field.type(),
                    field.attributes().without(Attr.RAW).with(Attr.LEN, "?"));
        }
        // An array may be absent where its count may be 0.
        boolean mayBeEmpty = parameters.stream()
                .filter(count -> Fields.countOf(element, parameters).equals(Optional.of(count.name())))
                .anyMatch(count ->
                        Fields.isOptional(count) && Fields.declared(count).type() instanceof CType.Named);
        return new Field(field.name(), field.type(), field.attributes().withIf(mayBeEmpty, Attr.NULLABLE));
    }

    private Level level(XmlElement command) {
        List<XmlElement> parameters = Registry.applicable(definition(command), "param");
        if (parameters.isEmpty() || command.name().equals("vkGetInstanceProcAddr")) {
            return Level.GLOBAL;
        }
        XmlElement first = registry.baseType(parameters.getFirst());
        if (!Types.isDispatchable(first)) {
            return Level.GLOBAL;
        }
        return switch (first.name()) {
            case "VkInstance", "VkPhysicalDevice" -> Level.INSTANCE;
            case "VkDevice", "VkQueue", "VkCommandBuffer", "VkExternalComputeQueueNV" -> Level.DEVICE;
            default -> throw first.error("is a new dispatchable handle. Write its class, and list it in the importer");
        };
    }

    private XmlElement definition(XmlElement command) {
        return Registry.resolve(Registry.lookUp(registry.commands(), command.name(), command), registry.commands());
    }
}
