package dev.ferrule.importer.vulkan;

import static java.util.stream.Collectors.joining;

import dev.ferrule.importer.xml.XmlElement;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A version, an extension or a codec header. The registry splits each version and codec into several, which share a class.
 *
 * @param flag its field in a capabilities class
 */
record Feature(XmlElement element, Kind kind, String className, String flag) {
    enum Kind {
        VERSION,
        INSTANCE_EXTENSION,
        DEVICE_EXTENSION,
        CODEC
    }

    /** The words that LWJGL's class names keep in capitals. */
    private static final Set<String> ACRONYMS = Set.of("av1", "gcn", "glsl", "gpu", "pvrtc", "vp9");

    private static final Pattern CODEC = Pattern.compile("vulkan_video_codec(?:s_common|_([a-z0-9]+)std(?:_\\w+)?)");

    static Feature version(XmlElement element) {
        String digits = element.required("number").replace(".", "");
        return new Feature(element, Kind.VERSION, "VK" + digits, "Vulkan" + digits);
    }

    static Feature extension(XmlElement element) {
        Kind kind = switch (element.required("type")) {
            case "instance" -> Kind.INSTANCE_EXTENSION;
            case "device" -> Kind.DEVICE_EXTENSION;
            default -> throw element.unknown("the type " + element.required("type"));
        };
        String className = Stream.of(element.name().split("_+"))
                .skip(1)
                .map(Feature::capitalized)
                .collect(joining());
        return new Feature(element, kind, className, element.name());
    }

    static Feature codec(XmlElement element) {
        Matcher name = CODEC.matcher(element.name());
        if (!name.matches()) {
            throw element.unknown("a kind of name");
        }
        String suffix = name.group(1) == null ? "" : "Codec" + capitalized(name.group(1));
        return new Feature(element, Kind.CODEC, "STDVulkanVideo" + suffix, element.name());
    }

    /** The types, enums or commands that it requires. */
    List<XmlElement> required(String tag) {
        for (XmlElement removal : Registry.applicable(element, "remove")) {
            if (removal.child(tag).isPresent()) {
                throw element.unknown("a <remove> of a <" + tag + ">");
            }
        }
        return Registry.applicable(element, "require").stream()
                .flatMap(block -> Registry.applicable(block, tag).stream())
                .toList();
    }

    private static String capitalized(String word) {
        return ACRONYMS.contains(word)
                ? word.toUpperCase(Locale.ROOT)
                : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
