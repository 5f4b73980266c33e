package dev.ferrule.opencl;

import dev.ferrule.opencl.internal.OpenClLibrary;
import dev.ferrule.system.FunctionProviderLocal;
import java.util.List;
import java.util.Objects;

/**
 * Loads OpenCL, and says what platforms and devices support. The loader is found at the first OpenCL call, so {@code
 * create} is needed only to choose another one. All methods are thread-safe.
 */
public final class CL {
    private CL() {}

    /**
     * Loads the loader that {@code ferrule.opencl.library} names, or else the system's, unless one is already in use.
     *
     * @throws UnsatisfiedLinkError if there is none; the message lists what was tried
     */
    public static void create() {
        Dispatch.current();
    }

    /**
     * Uses a particular loader.
     *
     * @param libName its file name or path
     * @throws UnsatisfiedLinkError if it does not load
     * @throws IllegalStateException if it is not an OpenCL library, or one is already in use
     */
    public static void create(String libName) {
        create(new LoaderFunctions(OpenClLibrary.INSTANCE.open(libName)));
    }

    /**
     * Takes function addresses from a provider.
     *
     * @param functionProvider gives core functions by name, and all functions by platform and name
     * @throws IllegalStateException if it has no {@code clGetPlatformIDs}, or a loader is already in use
     */
    public static void create(FunctionProviderLocal functionProvider) {
        Dispatch.install(Objects.requireNonNull(functionProvider, "functionProvider"));
    }

    /**
     * Forgets the loader, so that {@code create} may be called again; otherwise the next call finds the usual one. The
     * library stays mapped, because drivers' threads may still be running in it.
     */
    public static void destroy() {
        Dispatch.uninstall();
    }

    /**
     * {@return the source of function addresses, whose local form takes a {@code cl_platform_id}}
     *
     * @throws UnsatisfiedLinkError if no loader is found
     */
    public static FunctionProviderLocal getFunctionProvider() {
        return Dispatch.current().provider();
    }

    /**
     * {@return what at least one installed platform supports} This starts every driver.
     *
     * @throws UnsatisfiedLinkError if no loader is found
     */
    public static CLCapabilities getICD() {
        return Dispatch.current().anyPlatform();
    }

    /**
     * {@return the platform's version, and the extensions that it or any of its devices reports}
     *
     * @param cl_platform_id the platform
     * @throws IllegalArgumentException if the driver refuses the handle
     */
    public static CLCapabilities createPlatformCapabilities(long cl_platform_id) {
        return Dispatch.current().capabilities(List.of(cl_platform_id), Support.ofPlatform(cl_platform_id));
    }

    /**
     * {@return the version and extensions that a device reports}
     *
     * @param cl_device_id the device
     * @param platformCapabilities those of its platform; not read, since the device names its platform
     * @throws IllegalArgumentException if the driver refuses the handle
     */
    public static CLCapabilities createDeviceCapabilities(long cl_device_id, CLCapabilities platformCapabilities) {
        return Dispatch.current()
                .capabilities(List.of(Support.platformOf(cl_device_id)), Support.ofDevice(cl_device_id));
    }
}
