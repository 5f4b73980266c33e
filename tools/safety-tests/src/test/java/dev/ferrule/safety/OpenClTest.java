package dev.ferrule.safety;

import static dev.ferrule.opencl.CL10.CL_COMPLETE;
import static dev.ferrule.opencl.CL10.CL_CONTEXT_PLATFORM;
import static dev.ferrule.opencl.CL10.CL_DEVICE_NAME;
import static dev.ferrule.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static dev.ferrule.opencl.CL10.CL_MEM_COPY_HOST_PTR;
import static dev.ferrule.opencl.CL10.CL_SUCCESS;
import static dev.ferrule.opencl.CL10.clBuildProgram;
import static dev.ferrule.opencl.CL10.clCreateBuffer;
import static dev.ferrule.opencl.CL10.clCreateContext;
import static dev.ferrule.opencl.CL10.clCreateProgramWithSource;
import static dev.ferrule.opencl.CL10.clFinish;
import static dev.ferrule.opencl.CL10.clGetDeviceIDs;
import static dev.ferrule.opencl.CL10.clGetDeviceInfo;
import static dev.ferrule.opencl.CL10.clGetPlatformIDs;
import static dev.ferrule.opencl.CL10.clReleaseContext;
import static dev.ferrule.opencl.CL10.clReleaseEvent;
import static dev.ferrule.opencl.CL10.clReleaseProgram;
import static dev.ferrule.opencl.CL11.clCreateUserEvent;
import static dev.ferrule.opencl.CL11.clSetEventCallback;
import static dev.ferrule.opencl.CL11.clSetUserEventStatus;
import static dev.ferrule.opencl.CL12.clCreateImage;
import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.safety.Messages.assertRefused;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.opencl.CLEventCallback;
import dev.ferrule.opencl.CLImageDesc;
import dev.ferrule.opencl.CLImageFormat;
import dev.ferrule.opencl.CLProgramCallback;
import dev.ferrule.opencl.util.CLErrors;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The same mistakes, against a real OpenCL driver. */
@Tag("opencl")
class OpenClTest {
    private final PointerBuffer device = PointerBuffer.allocateDirect(1);
    private long context;

    @BeforeEach
    void createContext() {
        PointerBuffer platform = PointerBuffer.allocateDirect(1);
        CLErrors.check(clGetPlatformIDs(platform, (IntBuffer) null));
        assertEquals(CL_SUCCESS, clGetDeviceIDs(platform.get(0), CL_DEVICE_TYPE_ALL, device, (IntBuffer) null));
        context = clCreateContext(null, device, null, NULL, (IntBuffer) null);
    }

    @AfterEach
    void releaseContext() {
        assertEquals(CL_SUCCESS, clReleaseContext(context));
    }

    @Test
    void deadStructsAndTargets() {
        CLImageFormat format = CLImageFormat.calloc();
        ByteBuffer source = memUTF8("kernel void k() {}");
        PointerBuffer sources = PointerBuffer.allocateDirect(1).put(0, source);

        format.free();
        memFree(source);

        assertDead(
                () -> clCreateImage(context, 0, format, CLImageDesc.create(), (ByteBuffer) null, (IntBuffer) null),
                "CLImageFormat",
                "freed");
        assertDead(() -> clCreateProgramWithSource(context, sources, null, (IntBuffer) null), "strings[0]", "freed");
    }

    @Test
    void badBuffersAndHandles() {
        ByteBuffer readOnly = BufferUtils.createByteBuffer(256).asReadOnlyBuffer();
        PointerBuffer unterminated =
                PointerBuffer.allocateDirect(2).put(0, CL_CONTEXT_PLATFORM).put(1, 1);

        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, FloatBuffer.allocate(4), null),
                "host_ptr",
                "Java heap");
        assertRefused(
                UnsupportedOperationException.class,
                () -> clGetDeviceInfo(device.get(0), CL_DEVICE_NAME, readOnly, null),
                "param_value",
                "read-only");
        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateContext(unterminated, device, null, NULL, (IntBuffer) null),
                "properties",
                "end in 0");
        assertThrows(NullPointerException.class, () -> clFinish(NULL));
    }

    @Test
    void buildCallbacksExceptionReachesTheCaller() {
        long program = clCreateProgramWithSource(context, "kernel void k() {}", null);
        try (CLProgramCallback failing = CLProgramCallback.create((built, user) -> {
            throw new ArithmeticException();
        })) {
            assertThrows(ArithmeticException.class, () -> clBuildProgram(program, device, "", failing, NULL));
        }
        assertEquals(CL_SUCCESS, clReleaseProgram(program));
    }

    @Test
    void callbackFreedBeforeItsEventThrowsInsteadOfCrashing() {
        long event = clCreateUserEvent(context, (IntBuffer) null);
        try (CLEventCallback callback = CLEventCallback.create((done, status, user) -> {})) {
            assertEquals(CL_SUCCESS, clSetEventCallback(event, CL_COMPLETE, callback, NULL));
        }
        CompletableFuture<Throwable> failure = new CompletableFuture<>();
        Thread.UncaughtExceptionHandler original = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> failure.complete(thrown));
        // A driver may call back on the caller's thread, or on its own.
        try {
            clSetUserEventStatus(event, CL_COMPLETE);
        } catch (IllegalStateException thrown) {
            failure.complete(thrown);
        }

        String message = failure.orTimeout(1, TimeUnit.MINUTES).join().getMessage();
        Thread.setDefaultUncaughtExceptionHandler(original);
        assertTrue(message.contains("CLEventCallback: it was freed"), message);
        assertEquals(CL_SUCCESS, clReleaseEvent(event));
    }
}
