package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL12.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryUtil.NULL;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.opencl.util.CLInfo;
import dev.ferrule.opencl.util.CLPrograms;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.LongToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencesTest extends OnDevice {
    private static final String SOURCE = """
            kernel void first(global int *v, ulong n) { v[0] = n; }
            kernel void second(global int *v) { v[0] = 2; }""";

    private record Kind(
            String releaser,
            LongSupplier create,
            LongToIntFunction retain,
            LongToIntFunction release,
            LongToIntFunction use) {}

    private record Handle(Kind kind, long value) {}

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aHandleIsRefusedExactlyWhileItsCountIsZero(long seed) {
        List<Kind> kinds = kinds();
        Random random = new Random(seed);
        Map<Handle, Integer> counts = new HashMap<>();
        List<Handle> handles = new ArrayList<>();
        int refusals = 0;
        int reuses = 0;
        for (int step = 0; step < 2000; step++) {
            int action = random.nextInt(6);
            if (action == 0 || handles.isEmpty()) {
                Kind kind = kinds.get(random.nextInt(kinds.size()));
                Handle made = new Handle(kind, kind.create.getAsLong());
                check(status);
                reuses += counts.put(made, 1) == null ? 0 : 1;
                handles.add(made);
                continue;
            }
            Handle handle = handles.get(handles.size() - 1 - random.nextInt(Math.min(handles.size(), 12)));
            Kind kind = handle.kind;
            LongToIntFunction call = action == 1 ? kind.retain : action == 2 ? kind.use : kind.release;
            if (counts.getOrDefault(handle, 0) == 0) {
                assertRefused(IllegalStateException.class, () -> call.applyAsInt(handle.value), kind.releaser);
                refusals++;
            } else {
                check(call.applyAsInt(handle.value));
                counts.merge(handle, action == 1 ? 1 : action == 2 ? 0 : -1, Integer::sum);
            }
        }
        counts.forEach((handle, count) -> {
            for (int i = 0; i < count; i++) {
                check(handle.kind.release.applyAsInt(handle.value));
            }
        });
        assertTrue(refusals > 0 && reuses > 0, refusals + " refusals, " + reuses + " reused values");
    }

    private List<Kind> kinds() {
        long program = program("");
        PointerBuffer size = stack.mallocPointer(1);
        PointerBuffer none = stack.mallocPointer(1);
        return List.of(
                new Kind(
                        "clReleaseMemObject",
                        () -> clCreateBuffer(context, 0, 4, status),
                        CL10::clRetainMemObject,
                        CL10::clReleaseMemObject,
                        memory -> clGetMemObjectInfo(memory, CL_MEM_SIZE, size, none)),
                new Kind(
                        "clReleaseEvent",
                        this::completedEvent,
                        CL10::clRetainEvent,
                        CL10::clReleaseEvent,
                        CL10::clWaitForEvents),
                new Kind(
                        "clReleaseCommandQueue",
                        () -> clCreateCommandQueue(context, device(), 0, status),
                        CL10::clRetainCommandQueue,
                        CL10::clReleaseCommandQueue,
                        CL10::clFlush),
                new Kind(
                        "clReleaseContext",
                        () -> clCreateContext(null, device(), null, NULL, status),
                        CL10::clRetainContext,
                        CL10::clReleaseContext,
                        made -> clGetContextInfo(made, CL_CONTEXT_NUM_DEVICES, size, none)),
                new Kind(
                        "clReleaseProgram",
                        () -> clCreateProgramWithSource(context, SOURCE, status),
                        CL10::clRetainProgram,
                        CL10::clReleaseProgram,
                        made -> clGetProgramInfo(made, CL_PROGRAM_NUM_DEVICES, size, none)),
                new Kind(
                        "clReleaseKernel",
                        () -> clCreateKernel(program, "first", status),
                        CL10::clRetainKernel,
                        CL10::clReleaseKernel,
                        kernel -> clSetKernelArg1l(kernel, 1, 7)),
                new Kind(
                        "clReleaseSampler",
                        () -> clCreateSampler(context, false, CL_ADDRESS_NONE, CL_FILTER_NEAREST, status),
                        CL10::clRetainSampler,
                        CL10::clReleaseSampler,
                        sampler -> clGetSamplerInfo(sampler, CL_SAMPLER_FILTER_MODE, size, none)));
    }

    private long completedEvent() {
        long event = clCreateUserEvent(context, status);
        check(clSetUserEventStatus(event, CL_COMPLETE));
        return event;
    }

    @Test
    void aReleasedObjectThatAQueryHandsOutIsAliveAgain() {
        long program = CLPrograms.build(context, SOURCE, "");
        long kernel = owned(clCreateKernel(program, "first", status), CL10::clReleaseKernel);
        check(clReleaseProgram(program));
        assertRefused(IllegalStateException.class, () -> clRetainProgram(program), "program is a dead cl_program");

        assertEquals(program, CLInfo.ofKernel(kernel).getLong(CL_KERNEL_PROGRAM));

        check(clRetainProgram(program));
        check(clReleaseProgram(program));
        owned(clCreateKernel(program, "second", status), CL10::clReleaseKernel);
    }

    @Test
    void onlyTheKernelsThatWereWrittenAreNew() {
        long program = program("");
        long stale = clCreateKernel(program, "first", status);
        PointerBuffer kernels = stack.pointers(NULL, NULL, stale);

        check(clCreateKernelsInProgram(program, kernels, (int[]) null));

        // A driver may clear the rest of the array.
        for (long kernel : new long[] {kernels.get(0), kernels.get(1), stale}) {
            check(clReleaseKernel(kernel));
            assertRefused(IllegalStateException.class, () -> clReleaseKernel(kernel), "clReleaseKernel");
        }
    }

    @Test
    void subDevicesAreCountedAndRootDevicesAreNot() {
        PointerBuffer parts = stack.pointers(NULL, device());
        check(clCreateSubDevices(
                device(), stack.pointers(CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0), parts, (int[]) null));

        check(clReleaseDevice(parts.get(0)));

        assertRefused(IllegalStateException.class, () -> clReleaseDevice(parts.get(0)), "clReleaseDevice");
        check(clReleaseDevice(device()));
        check(clReleaseDevice(device()));
    }

    @Test
    void aDeadHandleIsFoundInAListAndInAStruct() {
        long event = completedEvent();
        check(clReleaseEvent(event));
        long buffer = clCreateBuffer(context, 0, 64, status);
        CLImageFormat format = CLImageFormat.calloc(stack).set(CL_RGBA, CL_UNSIGNED_INT8);
        CLImageDesc image = CLImageDesc.calloc(stack)
                .image_type(CL_MEM_OBJECT_IMAGE1D_BUFFER)
                .image_width(4)
                .buffer(buffer);
        memory(clCreateImage(context, 0, format, image, (int[]) null, (int[]) null));
        check(clReleaseMemObject(buffer));

        assertRefused(
                IllegalStateException.class,
                () -> clEnqueueMarkerWithWaitList(queue, stack.pointers(event), null),
                "event_wait_list");
        assertRefused(
                IllegalStateException.class,
                () -> clCreateImage(context, 0, format, image, (int[]) null, (int[]) null),
                "CLImageDesc.mem_object");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-cl-kernel-arg-info", "-cl-mad-enable"})
    void aReleasedBufferIsNoKernelArgumentButItsValueIsANumber(String options) {
        long kernel = owned(clCreateKernel(program(options), "first", status), CL10::clReleaseKernel);
        long buffer = clCreateBuffer(context, 0, 4, status);
        check(clSetKernelArg1p(kernel, 0, buffer));
        check(clReleaseMemObject(buffer));

        assertRefused(IllegalStateException.class, () -> clSetKernelArg1p(kernel, 0, buffer), "clReleaseMemObject");
        check(clSetKernelArg1p(kernel, 1, buffer));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-cl-kernel-arg-info", "-cl-mad-enable"})
    void aKernelWhoseBufferWasReleasedIsNotLaunchedUntilItHasAnother(String options) {
        long kernel = owned(clCreateKernel(program(options), "first", status), CL10::clReleaseKernel);
        long kept = memory(clCreateBuffer(context, 0, 4, status));
        long released = clCreateBuffer(context, 0, 4, status);
        check(clSetKernelArg1p(kernel, 0, released));
        check(clSetKernelArg1l(kernel, 1, released));
        long clone = owned(CL21.clCloneKernel(kernel, status), CL10::clReleaseKernel);
        check(clReleaseMemObject(released));

        assertRefused(
                IllegalStateException.class,
                () -> clEnqueueNDRangeKernel(queue, kernel, 1, null, stack.pointers(1), null, null, null),
                "argument 0 is a dead cl_mem",
                "clReleaseMemObject");
        assertRefused(IllegalStateException.class, () -> clEnqueueTask(queue, kernel, null, null), "argument 0");
        assertRefused(IllegalStateException.class, () -> clEnqueueTask(queue, clone, null, null), "argument 0");

        check(clSetKernelArg1p(kernel, 0, kept));
        check(clEnqueueTask(queue, kernel, null, null));
        int[] result = new int[1];
        check(clEnqueueReadBuffer(queue, kept, true, 0, result, null, null));
        assertEquals((int) released, result[0]);
    }

    @Test
    void sharedMemoryMayTakeThePlaceOfAReleasedBuffer() {
        long kernel = owned(clCreateKernel(program(""), "second", status), CL10::clReleaseKernel);
        long buffer = clCreateBuffer(context, 0, 4, status);
        check(clSetKernelArg1p(kernel, 0, buffer));
        check(clReleaseMemObject(buffer));
        ByteBuffer shared = CL20.clSVMAlloc(context, CL_MEM_READ_WRITE | CL20.CL_MEM_SVM_FINE_GRAIN_BUFFER, 4, 0);

        check(CL20.clSetKernelArgSVMPointer(kernel, 0, shared));
        check(clEnqueueTask(queue, kernel, null, null));
        check(clFinish(queue));

        assertEquals(2, shared.getInt(0));
        CL20.clSVMFree(context, shared);
    }

    @Test
    void aCallbackMayUseItsEventWhileTheProgramReleasesIt() throws Exception {
        long gate = owned(clCreateUserEvent(context, status), CL10::clReleaseEvent);
        PointerBuffer marker = stack.mallocPointer(1);
        check(clEnqueueMarkerWithWaitList(queue, stack.pointers(gate), marker));
        CompletableFuture<Integer> type = new CompletableFuture<>();
        check(clSetEventCallback(
                marker.get(0),
                CL_COMPLETE,
                (event, _, _) -> {
                    try {
                        check(clReleaseEvent(event));
                        type.complete(CLInfo.ofEvent(event).getInt(CL_EVENT_COMMAND_TYPE));
                    } catch (RuntimeException refused) {
                        type.completeExceptionally(refused);
                    }
                },
                NULL));

        check(clSetUserEventStatus(gate, CL_COMPLETE));
        check(clFinish(queue));

        assertEquals(CL_COMMAND_MARKER, type.get(60, SECONDS));
    }

    @Test
    void aCallbackDoesNotExcuseASecondRelease() throws Exception {
        long event = completedEvent();
        CompletableFuture<Integer> heard = new CompletableFuture<>();
        check(clSetEventCallback(event, CL_COMPLETE, (_, state, _) -> heard.complete(state), NULL));
        assertEquals(CL_COMPLETE, heard.get(60, SECONDS));

        check(clReleaseEvent(event));

        assertRefused(IllegalStateException.class, () -> clReleaseEvent(event), "clReleaseEvent");
    }

    private long program(String options) {
        return owned(CLPrograms.build(context, SOURCE, options), CL10::clReleaseProgram);
    }
}
