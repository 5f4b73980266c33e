package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryUtil.NULL;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.system.MemoryStack;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongToIntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;

/** Gives each test a stack frame, a context and a queue, on PoCL unless {@link #device} is overridden. */
public abstract class OnDevice {
    protected MemoryStack stack;
    protected IntBuffer status;
    protected long context;
    protected long queue;

    private final Deque<Runnable> releases = new ArrayDeque<>();

    protected long device() {
        return Drivers.CPU;
    }

    @BeforeEach
    void open() {
        stack = MemoryStack.stackPush();
        status = stack.callocInt(1);
        context = newContext(device());
        queue = owned(clCreateCommandQueue(context, device(), 0, status), CL10::clReleaseCommandQueue);
    }

    @AfterEach
    void close() {
        releases.forEach(Runnable::run);
        stack.close();
    }

    protected final long newContext(long device) {
        return owned(clCreateContext(null, device, null, NULL, status), CL10::clReleaseContext);
    }

    /** Checks {@link #status}, and releases the object after the test. */
    protected final long owned(long handle, LongToIntFunction release) {
        check(status);
        releases.push(() -> check(release.applyAsInt(handle)));
        return handle;
    }

    protected final long memory(long handle) {
        return owned(handle, CL10::clReleaseMemObject);
    }

    public static <T extends Throwable> T assertRefused(Class<T> type, Executable call, String... phrases) {
        T failure = assertThrows(type, call);
        for (String phrase : phrases) {
            assertTrue(failure.getMessage().contains(phrase), failure.getMessage());
        }
        return failure;
    }
}
