package dev.ferrule.vulkan.amd;

import java.io.Serial;

/**
 * The GPU did not finish a pass in time, or its profiling lock was not free. It may still be running the
 * pass, so the resources that the work uses must stay alive until the profiler's {@code close()} returns.
 */
public final class ProfilerTimeoutException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    ProfilerTimeoutException(String message) {
        super(message);
    }
}
