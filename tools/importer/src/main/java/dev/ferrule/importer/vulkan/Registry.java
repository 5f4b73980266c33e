package dev.ferrule.importer.vulkan;

import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** vk.xml and video.xml, indexed by name, less what only Vulkan SC has. */
final class Registry {
    private final Map<String, XmlElement> types = new LinkedHashMap<>();
    private final Map<String, XmlElement> commands = new LinkedHashMap<>();
    private final Map<String, XmlElement> enumGroups = new LinkedHashMap<>();
    private final Map<String, XmlElement> constants = new LinkedHashMap<>();
    private final List<Feature> features = new ArrayList<>();
    private final XmlElement video;

    Registry(XmlElement vk, XmlElement video) {
        this.video = video;
        index(vk);
        index(video);
        if (!types.containsKey("VK_HEADER_VERSION") || !vk.child("feature").isPresent()) {
            throw vk.error("has no Vulkan version. Give vk.xml first and video.xml second");
        }
        if (video.child("feature").isPresent() || features.stream().noneMatch(f -> f.kind() == Feature.Kind.CODEC)) {
            throw video.error("has no video codec. Give vk.xml first and video.xml second");
        }
    }

    /** The children that hold for Vulkan itself. */
    static List<XmlElement> applicable(XmlElement parent, String tag) {
        return parent.children(tag).stream()
                .filter(child ->
                        child.attribute("api").isEmpty() || child.list("api").contains("vulkan"))
                .toList();
    }

    /** Follows {@code alias} attributes to the definition. */
    static XmlElement resolve(XmlElement element, Map<String, XmlElement> definitions) {
        XmlElement current = element;
        for (int steps = 0; current.attribute("alias").isPresent(); steps++) {
            if (steps == Schema.MAX_ALIAS_CHAIN) {
                throw element.error("is an alias that leads to no definition in " + steps + " steps");
            }
            current = lookUp(definitions, current.required("alias"), current);
        }
        return current;
    }

    static XmlElement lookUp(Map<String, XmlElement> definitions, String name, XmlElement user) {
        XmlElement found = definitions.get(name);
        if (found == null) {
            throw user.error("refers to " + name + ", which the registry doesn't define");
        }
        return found;
    }

    Map<String, XmlElement> types() {
        return types;
    }

    Map<String, XmlElement> commands() {
        return commands;
    }

    Map<String, XmlElement> enumGroups() {
        return enumGroups;
    }

    /** The constants that belong to no enum and no extension. */
    Map<String, XmlElement> constants() {
        return constants;
    }

    /** Versions, then extensions, then video codecs. */
    List<Feature> features() {
        return features;
    }

    boolean isVideo(XmlElement element) {
        return element.file().equals(video.file());
    }

    /** The definition of a member's or parameter's base type. */
    XmlElement baseType(XmlElement field) {
        return resolve(lookUp(types, field.requiredChild("type").text(), field), types);
    }

    private void index(XmlElement root) {
        Schema.check(root);
        for (XmlElement section : root.children("types")) {
            // vk.xml only mentions the codec types. video.xml comes second, and replaces the mentions.
            applicable(section, "type").forEach(type -> types.put(type.name(), type));
        }
        for (XmlElement section : root.children("commands")) {
            applicable(section, "command").forEach(command -> commands.put(command.name(), command));
        }
        for (XmlElement group : root.children("enums")) {
            if (group.required("type").equals("constants")) {
                applicable(group, "enum").forEach(constant -> constants.put(constant.name(), constant));
            } else {
                enumGroups.put(group.name(), group);
            }
        }
        applicable(root, "feature").forEach(version -> features.add(Feature.version(version)));
        for (XmlElement section : root.children("extensions")) {
            for (XmlElement extension : section.children("extension")) {
                if (extension.list("supported").contains("vulkan")) {
                    features.add(
                            extension.name().startsWith("VK_")
                                    ? Feature.extension(extension)
                                    : Feature.codec(extension));
                }
            }
        }
    }
}
