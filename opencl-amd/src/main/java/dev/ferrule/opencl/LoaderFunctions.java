package dev.ferrule.opencl;

import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.system.FunctionProviderLocal;
import dev.ferrule.system.SharedLibrary;
import java.nio.ByteBuffer;

/** Finds functions in the loader, and in the drivers behind it. */
final class LoaderFunctions implements FunctionProviderLocal {
    private final SharedLibrary loader;

    LoaderFunctions(SharedLibrary loader) {
        this.loader = loader;
    }

    @Override
    public long getFunctionAddress(ByteBuffer name) {
        return loader.getFunctionAddress(name);
    }

    @Override
    public long getFunctionAddress(long platform, ByteBuffer name) {
        // What the loader exports works for every platform, since it forwards to the handle's driver.
        long exported = loader.getFunctionAddress(name);
        if (exported != NULL) {
            return exported;
        }
        // An older driver has no slot for the newer function, and the loader would jump through NULL.
        return Dispatch.loader().clGetExtensionFunctionAddressForPlatform != NULL && Support.hasOpenCl12(platform)
                ? CL12.clGetExtensionFunctionAddressForPlatform(platform, name)
                : CL10.clGetExtensionFunctionAddress(name);
    }

    @Override
    public String toString() {
        return loader.getName();
    }
}
