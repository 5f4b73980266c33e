package dev.ferrule.opencl.util;

import static dev.ferrule.opencl.CL10.CL_DEVICE_NOT_FOUND;
import static dev.ferrule.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static dev.ferrule.opencl.CL10.clGetDeviceIDs;
import static dev.ferrule.opencl.CL10.clGetPlatformIDs;
import static dev.ferrule.opencl.KHRICD.CL_PLATFORM_NOT_FOUND_KHR;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.PointerBuffer;
import dev.ferrule.opencl.CL;
import dev.ferrule.system.MemoryStack;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lists platforms and devices. The lists are immutable, and their handles need no release. */
public final class CLDevices {
    private CLDevices() {}

    private interface Enumeration {
        int call(@Nullable PointerBuffer handles, @Nullable IntBuffer count);
    }

    /**
     * Lists the platforms. The list is empty on a machine with no driver, whether or not it has an
     * OpenCL loader; {@link CL#getFunctionProvider()} says why a loader was not found.
     *
     * @return a {@code cl_platform_id} for each platform
     * @throws UnsatisfiedLinkError if {@code ferrule.opencl.library} names a library that cannot load
     * @throws CLException if the loader reports another error
     */
    public static List<Long> platforms() {
        try {
            CL.getFunctionProvider();
        } catch (UnsatisfiedLinkError noLoader) {
            if (System.getProperty("ferrule.opencl.library") != null) {
                throw noLoader;
            }
            return List.of();
        }
        return list(
                "clGetPlatformIDs", CL_PLATFORM_NOT_FOUND_KHR, (handles, count) -> clGetPlatformIDs(handles, count));
    }

    /**
     * Lists the devices of all {@linkplain #platforms() platforms}.
     *
     * @return a {@code cl_device_id} for each device, in the order of their platforms
     * @throws CLException if a driver reports an error
     */
    public static List<Long> devices() {
        return platforms().stream()
                .flatMap(platform -> devices(platform, CL_DEVICE_TYPE_ALL).stream())
                .toList();
    }

    /**
     * Lists one platform's devices of some types.
     *
     * @param platform a {@code cl_platform_id}
     * @param types {@code CL_DEVICE_TYPE_…} bits
     * @return a {@code cl_device_id} for each device; empty if none matches
     * @throws CLException if the driver reports an error
     */
    public static List<Long> devices(long platform, long types) {
        return list(
                "clGetDeviceIDs",
                CL_DEVICE_NOT_FOUND,
                (handles, count) -> clGetDeviceIDs(platform, types, handles, count));
    }

    private static List<Long> list(String function, int noneFound, Enumeration enumeration) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.callocInt(1);
            int status = enumeration.call(null, count);
            if (status == noneFound) {
                return List.of();
            }
            CLErrors.check(status, function);
            if (count.get(0) == 0) {
                return List.of();
            }
            PointerBuffer handles = stack.callocPointer(count.get(0));
            CLErrors.check(enumeration.call(handles, count), function);
            return IntStream.range(0, Math.min(count.get(0), handles.capacity()))
                    .mapToObj(i -> handles.get(i))
                    .toList();
        }
    }
}
