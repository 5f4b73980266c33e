package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL12.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memGetInt;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.PointerBuffer;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CallbackTest extends OnDevice {
    private final RuntimeException failure = new IllegalStateException("from the callback");

    @Test
    void aNativeKernelRunsOnTheDriversThreadWithItsArguments() throws Exception {
        CompletableFuture<Thread> thread = new CompletableFuture<>();
        CompletableFuture<Integer> argument = new CompletableFuture<>();

        runOnDriverThread(args -> {
            thread.complete(Thread.currentThread());
            argument.complete(memGetInt(args));
        });

        assertNotEquals(Thread.currentThread(), thread.get(60, SECONDS));
        assertEquals(42, argument.get(60, SECONDS));
    }

    @Test
    void aLambdaOutlivesTheCallThatRegisteredIt() throws Exception {
        long gate = owned(clCreateUserEvent(context, status), CL10::clReleaseEvent);
        PointerBuffer marker = stack.mallocPointer(1);
        CompletableFuture<String> seen = new CompletableFuture<>();
        check(clEnqueueMarkerWithWaitList(queue, stack.pointers(gate), marker));
        long event = owned(marker.get(0), CL10::clReleaseEvent);
        check(clSetEventCallback(
                event, CL_COMPLETE, (which, state, data) -> seen.complete(which + " " + state + " " + data), 99));

        System.gc();
        check(clSetUserEventStatus(gate, CL_COMPLETE));
        check(clFinish(queue));

        assertEquals(event + " 0 99", seen.get(60, SECONDS));
    }

    @Test
    void anExceptionOnTheDriversThreadGoesToItsHandler() throws Exception {
        CompletableFuture<Throwable> handled = new CompletableFuture<>();

        runOnDriverThread(args -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> handled.complete(thrown));
            throw failure;
        });

        assertSame(failure, handled.get(60, SECONDS));
    }

    @Test
    void anExceptionOnTheCallersThreadIsRethrownByTheCall() {
        long program = owned(clCreateProgramWithSource(context, "kernel void k() {}", status), CL10::clReleaseProgram);
        // PoCL builds on the calling thread, and calls back before it returns.
        try (CLProgramCallback throwing = CLProgramCallback.create((built, data) -> {
            throw failure;
        })) {
            assertSame(
                    failure,
                    assertThrows(IllegalStateException.class, () -> clBuildProgram(program, null, "", throwing, NULL)));
        }
    }

    private void runOnDriverThread(CLNativeKernelI kernel) {
        check(clEnqueueNativeKernel(queue, kernel, stack.malloc(4).putInt(0, 42), null, null, null, null));
        check(clFinish(queue));
    }
}
