package dev.ferrule.vulkan;

import static java.util.Objects.requireNonNull;

import dev.ferrule.system.FunctionProvider;
import dev.ferrule.vulkan.internal.CoreCheck;
import dev.ferrule.vulkan.internal.FunctionLookup;
import dev.ferrule.vulkan.internal.VulkanLibrary;
import org.jspecify.annotations.Nullable;

/**
 * The Vulkan loader. It is loaded by the first call that needs it, so a program calls {@code create} only to choose
 * another one, or to learn early that there is none. Any thread may use this class.
 */
public final class VK {
    private static @Nullable FunctionProvider provider;
    private static @Nullable FunctionLookup globals;

    static {
        CoreCheck.run();
    }

    private VK() {}

    /**
     * Loads the loader named by the property {@code ferrule.vulkan.library}, or else the one in
     * {@code FERRULE_LIBRARY_PATH}, or else MoltenVK from LWJGL's natives jar on macOS, or else the system's.
     *
     * @throws UnsatisfiedLinkError if there is none
     * @throws IllegalStateException if a loader is already in use
     */
    public static synchronized void create() {
        requireNoLoader();
        create(VulkanLibrary.INSTANCE.get());
    }

    /**
     * Loads a loader of the caller's choice.
     *
     * @param libName its file name or path
     * @throws UnsatisfiedLinkError if it doesn't load
     * @throws IllegalArgumentException if it is no Vulkan loader
     * @throws IllegalStateException if a loader is already in use
     */
    public static synchronized void create(String libName) {
        requireNoLoader();
        create(VulkanLibrary.INSTANCE.open(libName));
    }

    /**
     * Uses a loader that the caller has loaded.
     *
     * @param functionProvider gives the address of {@code vkGetInstanceProcAddr}
     * @throws IllegalArgumentException if it doesn't
     * @throws IllegalStateException if a loader is already in use
     */
    public static synchronized void create(FunctionProvider functionProvider) {
        requireNoLoader();
        globals = FunctionLookup.global(functionProvider);
        provider = functionProvider;
    }

    /**
     * Forgets the loader, so that another can be chosen. Its library stays in memory, because instances and devices may
     * still hold its functions.
     */
    public static synchronized void destroy() {
        provider = null;
        globals = null;
    }

    /** {@return the loader, which is loaded now if none is in use} */
    public static synchronized FunctionProvider getFunctionProvider() {
        if (provider == null) {
            create();
        }
        return requireNonNull(provider);
    }

    /** {@return the highest instance version that the loader supports} */
    public static int getInstanceVersionSupported() {
        return globals().instanceVersion();
    }

    static long getInstanceProcAddr() {
        return globals().getProcAddr();
    }

    static long globalFunction(String name) {
        return globals().applyAsLong(name);
    }

    private static synchronized FunctionLookup globals() {
        if (globals == null) {
            create();
        }
        return requireNonNull(globals);
    }

    private static void requireNoLoader() {
        if (provider != null) {
            throw new IllegalStateException("A Vulkan loader is already in use. Call VK.create before any other Vulkan"
                    + " function, or call VK.destroy first.");
        }
    }
}
