package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL30.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryUtil.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.opencl.util.CLInfo;
import dev.ferrule.opencl.util.CLPrograms;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class KernelTest extends OnDevice {
    private static final String SQUARES =
            "kernel void run(global int *out) { int i = get_global_id(0); out[i] = i * i; }";

    @Test
    void scalarAndVectorArgumentsArriveInOrder() {
        long kernel = kernel(program("""
                kernel void run(global float *out, char2 b, short4 s, int i, long2 l, float4 f, double2 d) {
                    float all[] = {b.x, b.y, s.x, s.w, i, l.x >> 40, l.y, f.x, f.w, d.x, d.y};
                    for (int n = 0; n < 11; n++) out[n] = all[n];
                }
                """));
        float[] out = new float[11];
        long buffer = memory(clCreateBuffer(context, CL_MEM_WRITE_ONLY, 4L * out.length, status));

        check(clSetKernelArg1p(kernel, 0, buffer));
        check(clSetKernelArg2b(kernel, 1, (byte) -1, (byte) 2));
        check(clSetKernelArg4s(kernel, 2, (short) -3, (short) 0, (short) 0, (short) 4));
        check(clSetKernelArg(kernel, 3, new int[] {5}));
        check(clSetKernelArg2l(kernel, 4, 6L << 40, -7));
        check(clSetKernelArg4f(kernel, 5, 8.5f, 0, 0, 9.5f));
        check(clSetKernelArg2d(kernel, 6, 10.25, 11.25));
        check(clEnqueueNDRangeKernel(queue, kernel, 1, null, stack.pointers(1), null, null, null));
        check(clEnqueueReadBuffer(queue, buffer, true, 0, out, null, null));

        assertArrayEquals(new float[] {-1, 2, -3, 4, 5, 6, -7, 8.5f, 9.5f, 10.25f, 11.25f}, out);
    }

    @Test
    void aProgramRunsAgainFromItsBinary() {
        long source = program(SQUARES);
        int size = (int) CLInfo.ofProgram(source).getLong(CL_PROGRAM_BINARY_SIZES);
        ByteBuffer binary = BufferUtils.createByteBuffer(size);
        check(clGetProgramInfo(source, CL_PROGRAM_BINARIES, stack.pointers(binary), null));

        long copy = owned(
                clCreateProgramWithBinary(context, stack.pointers(device()), binary, null, status),
                CL10::clReleaseProgram);
        CLPrograms.build(copy, "");

        assertArrayEquals(new int[] {0, 1, 4, 9}, runOnFourInts(kernel(copy)));
    }

    @Test
    void compiledPartsLinkWithAnEmbeddedHeader() {
        long header = owned(clCreateProgramWithSource(context, "#define STEP 7\n", status), CL10::clReleaseProgram);
        CharSequence[] lines = {
            "#include \"step.h\" // größer\n", "kernel void run(global int *out) {", "out[get_global_id(0)] = STEP; }"
        };
        long part = owned(clCreateProgramWithSource(context, lines, status), CL10::clReleaseProgram);

        check(clCompileProgram(
                part, null, "", stack.pointers(header), stack.pointers(stack.UTF8("step.h")), null, NULL));
        long linked = owned(clLinkProgram(context, null, "", part, null, NULL, status), CL10::clReleaseProgram);

        assertArrayEquals(new int[] {7, 7, 7, 7}, runOnFourInts(kernel(linked)));
    }

    @Test
    void sharedVirtualMemoryIsAByteBuffer() {
        long kernel = kernel(program(SQUARES));
        ByteBuffer shared = clSVMAlloc(context, CL_MEM_READ_WRITE, 16, 0);

        check(clSetKernelArgSVMPointer(kernel, 0, shared));
        check(clEnqueueNDRangeKernel(queue, kernel, 1, null, stack.pointers(4), null, null, null));
        check(clEnqueueSVMMap(queue, true, CL_MAP_READ, shared, null, null));
        assertEquals(16, shared.capacity());
        assertEquals(9, shared.getInt(12));

        check(clEnqueueSVMUnmap(queue, shared, null, null));
        check(clFinish(queue));
        clSVMFree(context, shared);
    }

    @Test
    void fewerSizesThanDimensionsAreRefused() {
        long kernel = kernel(program(SQUARES));
        PointerBuffer one = stack.pointers(4);

        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueNDRangeKernel(queue, kernel, 2, null, one, null, null, null),
                "global_work_size");
    }

    @Test
    void aPropertyListWithoutItsZeroIsRefused() {
        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateContext(stack.pointers(CL_CONTEXT_PLATFORM, Drivers.POCL), device(), null, NULL, status),
                "properties");
        assertRefused(
                IllegalArgumentException.class,
                () -> clCreateCommandQueueWithProperties(context, device(), new long[] {CL_QUEUE_PROPERTIES, 2}, null),
                "properties");
    }

    @Test
    void aNullHandleIsRefusedUnlessTheSpecificationAllowsIt() {
        PointerBuffer size = stack.callocPointer(1);

        assertRefused(NullPointerException.class, () -> clFinish(NULL), "command_queue");
        assertEquals(
                CL_SUCCESS,
                clGetKernelWorkGroupInfo(kernel(program(SQUARES)), NULL, CL_KERNEL_WORK_GROUP_SIZE, size, null));
    }

    @Test
    void versionsPackAsInC() {
        int version = CL_MAKE_VERSION(1023, 2, 7);

        assertEquals(0xFFC02007, version);
        assertArrayEquals(
                new int[] {1023, 2, 7},
                new int[] {CL_VERSION_MAJOR(version), CL_VERSION_MINOR(version), CL_VERSION_PATCH(version)});
        assertEquals(3, CL_VERSION_MAJOR(CLInfo.ofDevice(device()).getInt(CL_DEVICE_NUMERIC_VERSION)));
    }

    private long program(String source) {
        return owned(CLPrograms.build(context, source, ""), CL10::clReleaseProgram);
    }

    private long kernel(long program) {
        return owned(clCreateKernel(program, "run", status), CL10::clReleaseKernel);
    }

    private int[] runOnFourInts(long kernel) {
        int[] out = new int[4];
        long buffer = memory(clCreateBuffer(context, CL_MEM_WRITE_ONLY, 16, status));
        check(clSetKernelArg1p(kernel, 0, buffer));
        check(clEnqueueNDRangeKernel(queue, kernel, 1, null, stack.pointers(4), null, null, null));
        check(clEnqueueReadBuffer(queue, buffer, true, 0, out, null, null));
        return out;
    }
}
