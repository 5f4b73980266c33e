package dev.ferrule.importer.opencl;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Java names for extensions and structs, spelled as LWJGL spells them. */
final class ClassNames {
    private static final Set<String> ALL_CAPITALS = Set.of(
            "api", "avc", "cxx", "d3d10", "d3d11", "dma", "dx", "dx9", "egl", "ext", "fd", "fp16", "fp64", "gl", "icd",
            "id", "il", "img", "intel", "khr", "msaa", "no", "pci", "qcom", "spir", "spirv", "svm", "uuid", "va",
            "yuv");

    private static final Map<String, String> WORDS = Map.of("image2d", "Image2D", "iocoherent", "IOCoherent");

    private static final Map<String, String> EXTENSIONS = Map.of(
            "cl_pocl_content_size", "pocl_content_size",
            "cl_ext_image_unsigned_10x6_12x4_14x2", "EXTImageUnsigned_10x6_12x4_14x2");

    /** Its sub-extensions only add values for its one function, and share its class. */
    private static final String IMPORT_MEMORY = "cl_arm_import_memory";

    private ClassNames() {}

    /** {@code cl_khr_gl_sharing} gives {@code KHRGLSharing}. */
    static String ofExtension(String name) {
        String[] parts = (name.startsWith(IMPORT_MEMORY) ? IMPORT_MEMORY : name).split("_", 3);
        String regular = parts.length < 3 ? name : parts[1].toUpperCase(Locale.ROOT) + camelCase(parts[2]);
        return EXTENSIONS.getOrDefault(name, regular);
    }

    /** {@code cl_name_version_khr} gives {@code CLNameVersionKHR}. */
    static String ofStruct(String name) {
        return "CL" + camelCase(name.replaceFirst("^cl_", ""));
    }

    private static String camelCase(String words) {
        return Arrays.stream(words.split("_+", 0)).map(ClassNames::word).collect(joining());
    }

    private static String word(String word) {
        int capitals = ALL_CAPITALS.contains(word) ? word.length() : Math.min(1, word.length());
        return WORDS.getOrDefault(
                word, word.substring(0, capitals).toUpperCase(Locale.ROOT) + word.substring(capitals));
    }
}
