package dev.ferrule.importer.vulkan;

import static java.util.Map.entry;

import dev.ferrule.importer.xml.XmlElement;
import java.util.Map;
import java.util.Set;

/**
 * Every element and attribute that the importer has been taught to use or to pass over. A new one stops the import,
 * because it might change a layout or a length without any other sign.
 */
final class Schema {
    static final int MAX_ALIAS_CHAIN = 16;

    private record Shape(Set<String> attributes, Set<String> children) {
        Shape(String attributes, String children) {
            this(Set.of(("comment " + attributes).split(" ", -1)), Set.of(("comment " + children).split(" ", -1)));
        }
    }

    private static final String POINTER = "api altlen externsync len noautovalidity objecttype optional";

    /** An element that is allowed as a child but has no entry here says nothing about the binding. */
    private static final Map<String, Shape> SHAPES = Map.ofEntries(
            entry(
                    "registry",
                    new Shape(
                            "",
                            "platforms tags types enums commands feature extensions formats "
                                    + "spirvextensions spirvcapabilities sync videocodecs")),
            entry("types", new Shape("", "type")),
            entry(
                    "type",
                    new Shape(
                            "alias allowduplicate api bitvalues category name objtypeenum parent "
                                    + "requiredlimittype requires returnedonly structextends supersededby",
                            "name type member proto param")),
            entry(
                    "member",
                    new Shape(
                            POINTER + " deprecated featurelink flagsextend flagsextendmember limittype "
                                    + "selection selector values",
                            "type name enum")),
            entry("proto", new Shape("", "type name")),
            entry("param", new Shape(POINTER + " stride validstructs", "type name enum")),
            entry("enums", new Shape("bitwidth name type", "enum unused")),
            entry(
                    "enum",
                    new Shape("alias api bitpos deprecated dir extends extnumber name offset protect type value", "")),
            entry("commands", new Shape("", "command")),
            entry(
                    "command",
                    new Shape(
                            "alias allownoqueues api cmdbufferlevel conditionalrendering errorcodes export "
                                    + "name queues renderpass successcodes supersededby tasks videocoding",
                            "proto param implicitexternsyncparams")),
            entry("feature", new Shape("api apitype depends name number struct", "require deprecate remove")),
            entry("extensions", new Shape("", "extension")),
            entry(
                    "extension",
                    new Shape(
                            "author contact depends deprecatedby name nofeatures number obsoletedby "
                                    + "platform promotedto provisional ratified sortorder specialuse supported type",
                            "require deprecate remove")),
            entry("require", new Shape("api depends", "type enum command feature")));

    private Schema() {}

    static void check(XmlElement root) {
        if (!root.tag().equals("registry")) {
            throw root.error("is not <registry>, so this file is no Vulkan registry");
        }
        checkTree(root);
    }

    private static void checkTree(XmlElement element) {
        Shape shape = SHAPES.get(element.tag());
        if (shape != null) {
            element.allowOnly(shape.attributes(), shape.children());
            element.children().forEach(Schema::checkTree);
        }
    }
}
