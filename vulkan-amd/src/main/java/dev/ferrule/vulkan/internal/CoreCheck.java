package dev.ferrule.vulkan.internal;

import dev.ferrule.internal.library.CoreRelease;

/** Runs before this binding's first use of the core. The first release of the core has no {@link CoreRelease}. */
public final class CoreCheck {
    private static final String MISMATCH = "ferrule-vulkan-amd" + CoreRelease.MISMATCH;

    private CoreCheck() {}

    /** Throws a {@link LinkageError} beside a core of another release. */
    public static void run() {
        try {
            CoreRelease.require(CoreRelease.NUMBER, MISMATCH);
        } catch (NoClassDefFoundError firstRelease) {
            throw new LinkageError(MISMATCH, firstRelease);
        }
    }
}
