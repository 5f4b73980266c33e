package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.*;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks drivers what they support, and answers with names of {@link CLCapabilities} flags. */
final class Support {
    private static final int HIGHEST_VERSION = 99;

    private interface Query {
        int call(long handle, int name, @Nullable ByteBuffer value, @Nullable PointerBuffer size);
    }

    private interface Enumeration {
        int call(@Nullable PointerBuffer handles, IntBuffer count);
    }

    private Support() {}

    static Set<String> allVersions() {
        return withVersions(new HashSet<>(), HIGHEST_VERSION, true);
    }

    static List<Long> platforms() {
        return list(CL10::clGetPlatformIDs);
    }

    static Set<String> ofPlatform(long platform) {
        Set<String> flags = words(text(CL10::clGetPlatformInfo, platform, CL_PLATFORM_EXTENSIONS));
        for (long device : list((handles, count) -> clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, handles, count))) {
            flags.addAll(words(text(CL10::clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS)));
        }
        return withVersions(flags, platformVersion(platform), sharesWithGl(flags));
    }

    static Set<String> ofDevice(long device) {
        Set<String> flags = words(text(CL10::clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS));
        int version = version(text(CL10::clGetDeviceInfo, device, CL_DEVICE_VERSION));
        return withVersions(flags, version, sharesWithGl(flags));
    }

    static long platformOf(long device) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer platform = stack.callocPointer(1);
            check(clGetDeviceInfo(device, CL_DEVICE_PLATFORM, platform, null), device);
            return platform.get(0);
        }
    }

    static boolean hasOpenCl12(long platform) {
        return platformVersion(platform) >= 12;
    }

    private static int platformVersion(long platform) {
        return version(text(CL10::clGetPlatformInfo, platform, CL_PLATFORM_VERSION));
    }

    /** "OpenCL 1.2 AMD-APP" gives 12. */
    private static int version(String text) {
        Matcher version = Pattern.compile("OpenCL (\\d)\\.(\\d)").matcher(text);
        return version.lookingAt() ? Integer.parseInt(version.group(1) + version.group(2)) : 10;
    }

    /** Names that are no version, such as OpenCL13, match no field and do no harm. */
    private static Set<String> withVersions(Set<String> flags, int highest, boolean gl) {
        for (int version = 10; version <= highest; version++) {
            String flag = "OpenCL".concat(Integer.toString(version));
            flags.add(flag);
            if (gl) {
                flags.add(flag.concat("GL"));
            }
        }
        return flags;
    }

    private static boolean sharesWithGl(Set<String> extensions) {
        return extensions.contains("cl_khr_gl_sharing") || extensions.contains("cl_APPLE_gl_sharing");
    }

    private static Set<String> words(String text) {
        return new HashSet<>(List.of(text.split(" ", 0)));
    }

    private static String text(Query query, long handle, int name) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            check(query.call(handle, name, null, size), handle);
            ByteBuffer value = stack.calloc(Math.toIntExact(size.get(0) + 1));
            check(query.call(handle, name, value, null), handle);
            return memUTF8(memAddress(value));
        }
    }

    /** A driver that fails to list has nothing to offer, and must not keep the others from being used. */
    private static List<Long> list(Enumeration enumeration) {
        List<Long> found = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            if (enumeration.call(null, count) == CL_SUCCESS && count.get(0) > 0) {
                PointerBuffer handles = stack.callocPointer(count.get(0));
                if (enumeration.call(handles, count) == CL_SUCCESS) {
                    while (handles.hasRemaining()) {
                        found.add(handles.get());
                    }
                }
            }
        }
        return found;
    }

    private static void check(int status, long handle) {
        if (status != CL_SUCCESS) {
            throw new IllegalArgumentException("Cannot read the capabilities of 0x" + Long.toHexString(handle)
                    + ": OpenCL error " + status + ". Pass a handle from clGetPlatformIDs or clGetDeviceIDs.");
        }
    }
}
