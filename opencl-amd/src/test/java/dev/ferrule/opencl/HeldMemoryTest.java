package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL30.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memFree;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.opencl.util.CLDevices;
import dev.ferrule.opencl.util.CLInfo;
import dev.ferrule.opencl.util.CLPrograms;
import dev.ferrule.system.MemoryDebug;
import dev.ferrule.system.MemoryStack;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java's memory and lambdas, while the driver keeps them. */
class HeldMemoryTest extends OnDevice {
    /** So large that libc gives it back to the system, and any later use crashes. */
    private static final int LARGE = 40 << 20;

    @Test
    void collectedHostMemoryLivesAsLongAsASubBufferNeedsIt() {
        long parent = clCreateBuffer(
                context,
                CL_MEM_USE_HOST_PTR,
                BufferUtils.createByteBuffer(LARGE).putInt(0, 42),
                status);
        ByteBuffer region = stack.calloc(16).putLong(8, 4);
        long part = memory(clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, region, status));
        check(clReleaseMemObject(parent));

        System.gc();

        assertEquals(42, firstInt(part));
    }

    @Test
    void theSourceOfAWaitingWriteMayBeFreed() {
        long buffer = memory(clCreateBuffer(context, 0, LARGE, status));
        long gate = gate();
        ByteBuffer source = memAlloc(LARGE).putInt(0, 42);
        check(clEnqueueWriteBuffer(queue, buffer, false, 0, source, stack.pointers(gate), null));

        memFree(source);
        check(clSetUserEventStatus(gate, CL_COMPLETE));

        assertEquals(42, firstInt(buffer));
    }

    @ParameterizedTest
    @ValueSource(strings = {"buffer", "rectangle", "image", "shared"})
    void aFrameMayBePoppedOnlyOnceItsTransferHasFinished(String kind) {
        long gate = gate();
        PointerBuffer waits = stack.pointers(gate);
        PointerBuffer done = stack.mallocPointer(1);
        MemoryStack frame = stackPush();
        write(kind, frame.calloc(4), waits, null);

        assertRefused(IllegalStateException.class, frame::pop, "does not block", "clFinish");

        check(clSetUserEventStatus(gate, CL_COMPLETE));
        try (MemoryStack finished = stackPush()) {
            write(kind, finished.calloc(4), waits, done);
            // Polled, so that Ferrule has had no call in which to notice.
            while (CLInfo.ofEvent(done.get(0)).getInt(CL_EVENT_COMMAND_EXECUTION_STATUS) != CL_COMPLETE) {
                Thread.onSpinWait();
            }
        }
        check(clReleaseEvent(done.get(0)));
    }

    private void write(String kind, ByteBuffer source, PointerBuffer waits, PointerBuffer event) {
        PointerBuffer origin = stack.pointers(0, 0, 0);
        PointerBuffer region = stack.pointers(1, 1, 1);
        long buffer = memory(clCreateBuffer(context, 0, 4, status));
        check(
                switch (kind) {
                    case "buffer" -> clEnqueueWriteBuffer(queue, buffer, false, 0, source, waits, event);
                    case "rectangle" ->
                        clEnqueueWriteBufferRect(
                                queue, buffer, false, origin, origin, region, 0, 0, 0, 0, source, waits, event);
                    case "image" ->
                        clEnqueueWriteImage(queue, pixel(), false, origin, region, 0, 0, source, waits, event);
                    default -> clEnqueueSVMMemcpy(queue, false, BufferUtils.createByteBuffer(4), source, waits, event);
                });
    }

    private long pixel() {
        CLImageFormat format = CLImageFormat.calloc(stack).set(CL_RGBA, CL_UNSIGNED_INT8);
        return memory(clCreateImage2D(context, 0, format, 1, 1, 0, (ByteBuffer) null, status));
    }

    @Test
    void aLaterBlockingCallOnTheQueueFinishesATransfer() {
        long buffer = memory(clCreateBuffer(context, 0, 4, status));
        for (int i = 0; i < 500; i++) {
            try (MemoryStack frame = stackPush()) {
                check(clEnqueueWriteBuffer(queue, buffer, false, 0, frame.ints(i), null, null));
                assertEquals(i, firstInt(buffer));
            }
        }
    }

    @Test
    void aBufferOverAPoppedFrameCanOnlyBeReleased() {
        long using;
        long copying;
        try (MemoryStack frame = stackPush()) {
            using = memory(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, frame.ints(1), status));
            copying = memory(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, frame.ints(2), status));
            assertEquals(1, firstInt(using));
        }

        assertRefused(IllegalStateException.class, () -> firstInt(using), "host_ptr", "popped");
        assertEquals(2, firstInt(copying));
    }

    @Test
    void whatIsHeldIsLetGoOnceTheDriverHasFinished() throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dferrule.debug=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        InDebugMode.class.getName())
                .redirectErrorStream(true);
        builder.environment().put("OCL_ICD_VENDORS", Drivers.POCL_VENDORS.toString());

        String output = new String(builder.start().getInputStream().readAllBytes(), UTF_8);

        assertEquals(
                List.of("while waiting: [1111 bytes, 2222 bytes, context lambda, event lambda]", "afterwards: []"),
                output.lines().toList());
    }

    private long gate() {
        return owned(clCreateUserEvent(context, status), CL10::clReleaseEvent);
    }

    private int firstInt(long buffer) {
        int[] value = new int[1];
        check(clEnqueueReadBuffer(queue, buffer, true, 0, value, null, null));
        return value[0];
    }

    /** Gives up everything while a command still waits, and prints what is held then and at the end. */
    static final class InDebugMode {
        private static final Map<String, WeakReference<Object>> LAMBDAS = new HashMap<>();

        public static void main(String[] args) throws InterruptedException {
            IntBuffer status = BufferUtils.createIntBuffer(1);
            long device = CLDevices.devices().getFirst();
            long context =
                    clCreateContext(null, device, watched("context", (_, _, _, _) -> status.clear()), NULL, status);
            long queue = clCreateCommandQueue(context, device, 0, status);
            useAndRelease(context, device, queue);

            ByteBuffer storage = memAlloc(2222);
            ByteBuffer target = memAlloc(1111);
            long buffer = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, storage, status);
            long gate = clCreateUserEvent(context, status);
            PointerBuffer waits = BufferUtils.createPointerBuffer(1).put(0, gate);
            check(clSetEventCallback(gate, CL_COMPLETE, watched("event", (_, _, _) -> status.clear()), NULL));
            check(clEnqueueReadBuffer(queue, buffer, false, 0, target, waits, null));
            check(clReleaseMemObject(buffer));
            check(clReleaseContext(context));
            memFree(storage);
            memFree(target);
            System.out.println("while waiting: "
                    + held().filter(leak -> !leak.startsWith("A cl_")).toList());

            check(clSetUserEventStatus(gate, CL_COMPLETE));
            check(clFinish(queue));
            check(clReleaseEvent(gate));
            check(clReleaseCommandQueue(queue));
            // The driver destroys objects on threads of its own.
            for (int i = 0; i < 600 && held().findAny().isPresent(); i++) {
                Thread.sleep(100);
            }
            System.out.println("afterwards: " + held().toList());
        }

        private static void useAndRelease(long context, long device, long queue) {
            check(clReleaseProgram(CLPrograms.build(context, "kernel void k() {}", "")));
            long program = clCreateProgramWithSource(context, "kernel void k() {}", (IntBuffer) null);
            check(clBuildProgram(program, device, "", (_, _) -> {}, NULL));
            check(clReleaseProgram(program));
            check(clEnqueueNativeKernel(queue, _ -> {}, BufferUtils.createByteBuffer(8), null, null, null, null));
            check(clFinish(queue));
            clSVMFree(context, requireNonNull(clSVMAlloc(context, CL_MEM_READ_WRITE, 8, 0)));
        }

        /** The lambda must capture something, or the JVM keeps it for ever. */
        private static <T> T watched(String name, T lambda) {
            LAMBDAS.put(name + " lambda", new WeakReference<>(lambda));
            return lambda;
        }

        /** The first two words of each leak, and the lambdas that a stub still leads to. */
        private static Stream<String> held() {
            System.gc();
            return Stream.concat(
                            MemoryDebug.leaks().stream().map(leak -> leak.replaceAll("(?s)^(\\S+ \\S+).*", "$1")),
                            LAMBDAS.entrySet().stream()
                                    .filter(lambda -> !lambda.getValue().refersTo(null))
                                    .map(Map.Entry::getKey))
                    .sorted();
        }
    }
}
