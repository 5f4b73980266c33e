package dev.ferrule.vulkan.internal;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.vulkan.VK10.VK_API_VERSION_1_0;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.system.FunctionProvider;
import java.util.function.ToLongFunction;

/** Finds functions by name, through {@code vkGetInstanceProcAddr} or {@code vkGetDeviceProcAddr}. */
public final class FunctionLookup implements ToLongFunction<String> {
    private final long getProcAddr;
    private final long handle;

    /** Looks on behalf of one instance or device. */
    public FunctionLookup(long getProcAddr, long handle) {
        this.getProcAddr = getProcAddr;
        this.handle = handle;
    }

    /** {@return a look-up for the functions that need no instance} */
    public static FunctionLookup global(FunctionProvider loader) {
        long getProcAddr = loader.getFunctionAddress("vkGetInstanceProcAddr");
        if (getProcAddr == NULL) {
            throw new IllegalArgumentException(
                    loader + " has no vkGetInstanceProcAddr, so it is no Vulkan loader. Name the loader's library.");
        }
        return new FunctionLookup(getProcAddr, NULL);
    }

    /** {@return the address of the function that does the looking} */
    public long getProcAddr() {
        return getProcAddr;
    }

    @Override
    public long applyAsLong(String name) {
        try (Scratch scratch = Scratch.open()) {
            return Downcall.call(getProcAddr, handle, scratch.ascii(name, true));
        }
    }

    /** {@return the loader's version; one of Vulkan 1.0 has no function to ask} */
    public int instanceVersion() {
        long function = applyAsLong("vkEnumerateInstanceVersion");
        try (Scratch scratch = Scratch.open()) {
            long version = scratch.zeroed(Integer.BYTES);
            boolean answered = function != NULL && (int) Downcall.call(function, version) == VK_SUCCESS;
            return answered ? Raw.getInt(version) : VK_API_VERSION_1_0;
        }
    }
}
