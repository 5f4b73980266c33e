package dev.ferrule.importer.vulkan;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The types that the registry takes from other headers, and so only names. */
final class PlatformTypes {
    private static final Set<String> BUILT_IN = Set.of(
            "void",
            "char",
            "int",
            "float",
            "double",
            "size_t",
            "int8_t",
            "uint8_t",
            "int16_t",
            "uint16_t",
            "int32_t",
            "uint32_t",
            "int64_t",
            "uint64_t");

    /** Vulkan only points to these. */
    private static final Set<String> OPAQUE = Set.of(
            "AHardwareBuffer",
            "ANativeWindow",
            "CAMetalLayer",
            "Display",
            "IDirectFB",
            "IDirectFBSurface",
            "OHNativeWindow",
            "OH_NativeBuffer",
            "SECURITY_ATTRIBUTES",
            "_screen_buffer",
            "_screen_context",
            "_screen_window",
            "ubm_device",
            "ubm_surface",
            "wl_display",
            "wl_surface",
            "xcb_connection_t");

    private static final Map<String, String> TYPEDEFS = Map.ofEntries(
            entry("DWORD", "uint32_t"),
            entry("GgpFrameToken", "uint64_t"),
            entry("GgpStreamDescriptor", "uint32_t"),
            entry("HANDLE", "void*"),
            entry("HINSTANCE", "void*"),
            entry("HMONITOR", "void*"),
            entry("HWND", "void*"),
            entry("IOSurfaceRef", "void*"),
            entry("LPCWSTR", "const uint16_t*"),
            entry("MTLBuffer_id", "void*"),
            entry("MTLCommandQueue_id", "void*"),
            entry("MTLDevice_id", "void*"),
            entry("MTLSharedEvent_id", "void*"),
            entry("MTLTexture_id", "void*"),
            entry("RROutput", "unsigned long"),
            entry("VisualID", "unsigned long"),
            entry("Window", "unsigned long"),
            entry("xcb_visualid_t", "uint32_t"),
            entry("xcb_window_t", "uint32_t"),
            entry("zx_handle_t", "uint32_t"));

    private PlatformTypes() {}

    static boolean isBuiltIn(String name) {
        return BUILT_IN.contains(name);
    }

    static boolean isOpaque(String name) {
        return OPAQUE.contains(name);
    }

    static Optional<String> definitionOf(String name) {
        return Optional.ofNullable(TYPEDEFS.get(name));
    }
}
