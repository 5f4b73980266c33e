package dev.ferrule.importer.vulkan;

import dev.ferrule.importer.xml.XmlElement;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Evaluates the registry's {@code #define}s. */
final class Macros {
    /** Those with parameters are Java methods in api/*.members. The others only steer the C preprocessor. */
    private static final Set<String> NOT_CONSTANTS = Set.of(
            "VK_MAKE_VERSION",
            "VK_VERSION_MAJOR",
            "VK_VERSION_MINOR",
            "VK_VERSION_PATCH",
            "VK_MAKE_API_VERSION",
            "VK_API_VERSION_VARIANT",
            "VK_API_VERSION_MAJOR",
            "VK_API_VERSION_MINOR",
            "VK_API_VERSION_PATCH",
            "VK_MAKE_VIDEO_STD_VERSION",
            "VK_API_VERSION",
            "VK_DEFINE_HANDLE",
            "VK_DEFINE_NON_DISPATCHABLE_HANDLE",
            "VK_USE_64_BIT_PTR_DEFINES");

    private static final Pattern NUMBER = Pattern.compile("#define \\w+ (\\d{1,9})\\s*$");
    private static final Pattern VERSION = Pattern.compile(
            "#define \\w+ (?:VK_MAKE_API_VERSION\\(0, |VK_MAKE_VIDEO_STD_VERSION\\()(\\d{1,2}), (\\d{1,3}), (\\d{1,4}|VK_HEADER_VERSION)\\)");

    private Macros() {}

    /** The macro's value, if it is a constant. */
    static Optional<String> valueOf(XmlElement macro, Registry registry) {
        if (NOT_CONSTANTS.contains(macro.name())) {
            return Optional.empty();
        }
        if (macro.name().equals("VK_NULL_HANDLE")) {
            return Optional.of("0");
        }
        if (NUMBER.matcher(macro.text()).find()) {
            return Optional.of(Integer.toString(number(macro)));
        }
        int[] version = version(macro, registry);
        return Optional.of("0x%X".formatted((version[0] << 22) | (version[1] << 12) | version[2]));
    }

    /** The registry's release, such as {@code 1.4.360}. */
    static String release(Registry registry, XmlElement root) {
        int[] version = version(Registry.lookUp(registry.types(), "VK_HEADER_VERSION_COMPLETE", root), registry);
        return version[0] + "." + version[1] + "." + version[2];
    }

    private static int[] version(XmlElement macro, Registry registry) {
        Matcher call = VERSION.matcher(macro.text());
        if (!call.find()) {
            throw macro.unknown("a kind of #define");
        }
        int patch = Character.isDigit(call.group(3).charAt(0))
                ? Integer.parseInt(call.group(3))
                : number(Registry.lookUp(registry.types(), call.group(3), macro));
        return new int[] {Integer.parseInt(call.group(1)), Integer.parseInt(call.group(2)), patch};
    }

    private static int number(XmlElement macro) {
        Matcher number = NUMBER.matcher(macro.text());
        if (!number.find()) {
            throw macro.unknown("a kind of #define");
        }
        return Integer.parseInt(number.group(1));
    }
}
