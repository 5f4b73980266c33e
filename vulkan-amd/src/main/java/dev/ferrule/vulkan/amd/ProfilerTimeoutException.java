package dev.ferrule.vulkan.amd;

import java.io.Serial;

/**
 * The GPU did not finish a pass in time. It may still be running the pass, so the resources that
 * the work uses must stay alive until {@link GpaProfiler#close()} returns.
 */
public final class ProfilerTimeoutException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    ProfilerTimeoutException(String message) {
        super(message);
    }
}
