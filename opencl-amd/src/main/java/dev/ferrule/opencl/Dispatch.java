package dev.ferrule.opencl;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memGetAddress;

import dev.ferrule.opencl.internal.OpenClLibrary;
import dev.ferrule.system.FunctionProviderLocal;
import dev.ferrule.system.Pointer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the table in which a generated function finds its address. */
final class Dispatch {
    private static volatile @Nullable Dispatch current;

    private final FunctionProviderLocal provider;
    private final CLCapabilities core;
    private volatile @Nullable Drivers drivers;

    /** An ICD's handles all start with the address of its dispatch table, which therefore identifies the driver. */
    private record Drivers(CLCapabilities any, Map<Long, CLCapabilities> byDispatchTable) {}

    private Dispatch(FunctionProviderLocal provider) {
        this.provider = provider;
        core = new CLCapabilities(provider::getFunctionAddress, Support.allVersions());
        if (core.clGetPlatformIDs == NULL) {
            throw new IllegalStateException("Cannot use " + provider + " for OpenCL: it has no clGetPlatformIDs."
                    + " Name an OpenCL loader, such as libOpenCL.so.1.");
        }
    }

    static Dispatch current() {
        Dispatch dispatch = current;
        return dispatch != null ? dispatch : installDefault();
    }

    private static synchronized Dispatch installDefault() {
        Dispatch dispatch = current;
        return dispatch != null ? dispatch : install(new LoaderFunctions(OpenClLibrary.INSTANCE.get()));
    }

    static synchronized Dispatch install(FunctionProviderLocal provider) {
        if (current != null) {
            throw new IllegalStateException(
                    "OpenCL is already loaded. Call CL.create before any other OpenCL call, or after CL.destroy().");
        }
        Dispatch dispatch = new Dispatch(provider);
        current = dispatch;
        return dispatch;
    }

    static synchronized void uninstall() {
        current = null;
    }

    static CLCapabilities loader() {
        return current().core;
    }

    /** For a function that the loader implements, but does not export. */
    static long loaderExtension(String name) {
        return CL10.clGetExtensionFunctionAddress(name);
    }

    static CLCapabilities platformOf(long handle) {
        Drivers drivers = current().drivers();
        return handle == NULL || drivers.byDispatchTable().isEmpty()
                ? drivers.any()
                : drivers.byDispatchTable().getOrDefault(memGetAddress(handle), drivers.any());
    }

    static CLCapabilities platformOfFirst(long count, long handles) {
        return platformOf(count == 0 || handles == NULL ? NULL : memGetAddress(handles));
    }

    /** Finds the platform in a list of context properties. */
    static CLCapabilities platformIn(long properties) {
        for (long key = properties; key != NULL && memGetAddress(key) != 0; key += 2L * Pointer.POINTER_SIZE) {
            if (memGetAddress(key) == CL10.CL_CONTEXT_PLATFORM) {
                return platformOf(memGetAddress(key + Pointer.POINTER_SIZE));
            }
        }
        return platformOf(NULL);
    }

    FunctionProviderLocal provider() {
        return provider;
    }

    CLCapabilities anyPlatform() {
        return drivers().any();
    }

    /** Takes each function of the flags from the first of the platforms that has it. */
    CLCapabilities capabilities(List<Long> platforms, Set<String> flags) {
        return new CLCapabilities(name -> firstAddress(platforms, name), flags);
    }

    private long firstAddress(List<Long> platforms, String name) {
        for (long platform : platforms) {
            long address = provider.getFunctionAddress(platform, name);
            if (address != NULL) {
                return address;
            }
        }
        return NULL;
    }

    /** Threads that race here find the same answers. */
    private Drivers drivers() {
        Drivers found = drivers;
        if (found == null) {
            List<Long> platforms = Support.platforms();
            Map<Long, CLCapabilities> byTable = new HashMap<>();
            // A lone platform may be Apple's, whose handles need not be pointers.
            if (platforms.size() > 1) {
                for (long platform : platforms) {
                    byTable.computeIfAbsent(
                            memGetAddress(platform),
                            table -> union(platforms.stream()
                                    .filter(other -> memGetAddress(other) == table)
                                    .toList()));
                }
            }
            found = new Drivers(union(platforms), byTable);
            drivers = found;
        }
        return found;
    }

    private CLCapabilities union(List<Long> platforms) {
        Set<String> flags = new HashSet<>();
        platforms.forEach(platform -> flags.addAll(Support.ofPlatform(platform)));
        return capabilities(platforms, flags);
    }
}
