package dev.ferrule.importer.opencl;

import dev.ferrule.importer.xml.XmlElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A core version or an extension.
 *
 * @param flag its field in the capabilities class
 * @param enums the constants that it brings, but for those that are macros
 * @param types the types and macros that it brings
 */
record Feature(
        String name,
        boolean core,
        String className,
        String flag,
        List<Use> enums,
        List<XmlElement> types,
        List<String> commands) {

    /** A constant, with the comment of its block, which often starts with the constant's type. */
    record Use(XmlElement element, String comment) {}

    private static final Set<String> FEATURE_ATTRIBUTES = Set.of("api", "comment", "name", "number");
    private static final Set<String> EXTENSION_ATTRIBUTES = Set.of(
            "name",
            "comment",
            "condition",
            "depends",
            "experimental",
            "obsoletedby",
            "promotedto",
            "ratified",
            "revision",
            "supported");

    /** The loader calls these in drivers and layers. An application cannot. */
    private static final String LAYER_INTERFACE = "cl_loader_layers";

    private static final String DRIVER_INTERFACE_PREFIX = "clIcd";

    /** The registry splits this extension by graphics API, but drivers report only the whole. */
    private static final String SPLIT_EXTENSION = "cl_intel_sharing_format_query";

    /** Returns the versions, oldest first, and then the extensions. */
    static List<Feature> readAll(XmlElement registry) {
        List<Feature> features = new ArrayList<>();
        for (XmlElement version : registry.children("feature")) {
            version.allowOnly(FEATURE_ATTRIBUTES, Set.of("require"));
            if (!version.required("api").equals("opencl")) {
                throw version.error("is not OpenCL. Give the path of cl.xml");
            }
            String digits = version.required("number").replace(".", "");
            features.add(read(version, true, "CL" + digits, "OpenCL" + digits));
        }
        if (features.isEmpty()) {
            throw registry.error("has no <feature>. Give the path of cl.xml");
        }
        XmlElement extensions = registry.requiredChild("extensions");
        extensions.allowOnly(Set.of(), Set.of("extension"));
        for (XmlElement extension : extensions.children()) {
            extension.allowOnly(EXTENSION_ATTRIBUTES, Set.of("require"));
            String name = extension.name().startsWith(SPLIT_EXTENSION) ? SPLIT_EXTENSION : extension.name();
            if (extension.list("supported").contains("opencl") && !name.equals(LAYER_INTERFACE)) {
                features.add(read(extension, false, ClassNames.ofExtension(name), name));
            }
        }
        return features;
    }

    private static Feature read(XmlElement element, boolean core, String className, String flag) {
        List<Use> enums = new ArrayList<>();
        List<XmlElement> types = new ArrayList<>();
        List<String> commands = new ArrayList<>();
        for (XmlElement block : element.children()) {
            block.allowOnly(Set.of("comment", "condition", "depends"), Set.of("comment", "type", "enum", "command"));
            block.children().forEach(item -> item.allowOnly(Set.of("name", "comment", "requires"), Set.of()));
            String comment = block.attribute("comment").orElse("");
            block.children("enum").forEach(item -> enums.add(new Use(item, comment)));
            types.addAll(block.children("type"));
            block.children("command").stream()
                    .map(XmlElement::name)
                    .filter(command -> !command.startsWith(DRIVER_INTERFACE_PREFIX))
                    .forEach(commands::add);
        }
        return new Feature(element.name(), core, className, flag, enums, types, commands);
    }
}
