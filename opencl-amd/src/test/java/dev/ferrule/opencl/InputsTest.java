package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL30.*;
import static dev.ferrule.opencl.KHRExternalMemory.CL_MEM_DEVICE_HANDLE_LIST_KHR;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memAlloc;
import static dev.ferrule.system.MemoryUtil.memFree;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.opencl.util.CLInfo;
import dev.ferrule.opencl.util.CLPrograms;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.junit.jupiter.api.Test;

/** The terminators, sizes and pointers that a driver relies on. */
class InputsTest extends OnDevice {
    private static final String SOURCE = "kernel void k(global int *v) { v[0] = 1; }";

    @Test
    void aValueOfZeroDoesNotEndAPropertyList() {
        LongBuffer properties = stack.longs(CL_QUEUE_PROPERTIES, 0, 0);

        owned(clCreateCommandQueueWithProperties(context, device(), properties, status), CL10::clReleaseCommandQueue);
        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateCommandQueueWithProperties(context, device(), properties.limit(2), status),
                "properties must end in 0");
    }

    @Test
    void theEndOfANestedListDoesNotEndTheProperties() {
        LongBuffer properties = stack.longs(CL_MEM_DEVICE_HANDLE_LIST_KHR, device(), 0, 0);

        long buffer = assertDoesNotThrow(() -> clCreateBufferWithProperties(context, properties, 0, 4, status));
        if (buffer != NULL) {
            check(clReleaseMemObject(buffer));
        }
        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateBufferWithProperties(context, properties.limit(3), 0, 4, status),
                "list of devices");
    }

    @Test
    void aBufferThatWasNotFlippedIsRefused() {
        IntBuffer values = stack.mallocInt(2).put(1).put(2);
        long buffer = memory(clCreateBuffer(context, 0, 8, status));

        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, values, status),
                "host_ptr",
                "flip()");
        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueWriteBuffer(queue, buffer, true, 0, values, null, null),
                "flip()");
        check(clEnqueueWriteBuffer(queue, buffer, true, 0, values.flip(), null, null));
    }

    @Test
    void aListOfHandlesHasNoNull() {
        PointerBuffer events = stack.callocPointer(2);
        check(clEnqueueMarkerWithWaitList(queue, null, events));
        owned(events.get(0), CL10::clReleaseEvent);

        assertRefused(NullPointerException.class, () -> clWaitForEvents(events), "event_list[1]");
        check(clWaitForEvents(events.limit(1)));
    }

    @Test
    void binariesGoToAListOfPointersToLiveBuffersOfTheirSize() {
        long program = owned(CLPrograms.build(context, SOURCE, ""), CL10::clReleaseProgram);
        int size = (int) CLInfo.ofProgram(program).getLong(CL_PROGRAM_BINARY_SIZES);
        ByteBuffer binary = BufferUtils.createByteBuffer(size);
        ByteBuffer freed = memAlloc(size);
        PointerBuffer toFreed = stack.mallocPointer(1).put(0, freed);
        memFree(freed);

        assertRefused(
                IllegalArgumentException.class,
                () -> clGetProgramInfo(program, CL_PROGRAM_BINARIES, binary, null),
                "no list of pointers");
        assertRefused(
                IllegalArgumentException.class,
                () -> clGetProgramInfo(
                        program, CL_PROGRAM_BINARIES, stack.mallocPointer(1).put(0, stack.malloc(8)), null),
                "param_value[0] leads to 8 bytes");
        assertRefused(
                IllegalStateException.class,
                () -> clGetProgramInfo(program, CL_PROGRAM_BINARIES, toFreed, null),
                "param_value[0]",
                "freed");
        check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, stack.malloc(8).putLong(0, memAddress(binary)), null));
        assertNotEquals(0, binary.getLong(0));

        PointerBuffer list = stack.mallocPointer(1).put(0, binary);
        check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, list, null));
        PointerBuffer devices = stack.pointers(device());
        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateProgramWithBinary(context, devices, stack.pointers(size + 1L), list, null, status),
                "binaries[0]");
        owned(
                clCreateProgramWithBinary(context, devices, stack.pointers(size), list, null, status),
                CL10::clReleaseProgram);
    }

    @Test
    void aSourceHasALengthOrATerminator() {
        ByteBuffer text = stack.UTF8(SOURCE + " more").slice(0, SOURCE.length());
        PointerBuffer strings = stack.mallocPointer(1).put(0, text);

        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateProgramWithSource(context, strings, null, status),
                "strings[0]");
        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateProgramWithSource(context, strings, stack.pointers(1000), status),
                "strings[0]");
        owned(
                clCreateProgramWithSource(context, strings, stack.pointers(SOURCE.length()), status),
                CL10::clReleaseProgram);
        owned(
                clCreateProgramWithSource(context, strings.put(0, stack.UTF8(SOURCE)), null, status),
                CL10::clReleaseProgram);
    }

    @Test
    void aNativeKernelsPlacesLieInItsArguments() {
        long buffer = memory(clCreateBuffer(context, 0, 8, status));
        ByteBuffer arguments = stack.calloc(16);

        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueNativeKernel(queue, _ -> {}, arguments, buffer, memAddress(arguments) + 12, null, null),
                "args_mem_loc[0]");
        assertEquals(
                CL_SUCCESS,
                clEnqueueNativeKernel(queue, _ -> {}, arguments, buffer, memAddress(arguments) + 8, null, null));
        check(clFinish(queue));
    }
}
