package dev.ferrule.opencl.util;

import static dev.ferrule.opencl.CL10.CL_BUILD_PROGRAM_FAILURE;
import static dev.ferrule.opencl.CL10.CL_DEVICE_NAME;
import static dev.ferrule.opencl.CL10.CL_INVALID_BUILD_OPTIONS;
import static dev.ferrule.opencl.CL10.CL_PROGRAM_BINARIES;
import static dev.ferrule.opencl.CL10.CL_PROGRAM_BINARY_SIZES;
import static dev.ferrule.opencl.CL10.CL_PROGRAM_BUILD_LOG;
import static dev.ferrule.opencl.CL10.CL_PROGRAM_DEVICES;
import static dev.ferrule.opencl.CL10.CL_PROGRAM_SOURCE;
import static dev.ferrule.opencl.CL10.clBuildProgram;
import static dev.ferrule.opencl.CL10.clCreateProgramWithSource;
import static dev.ferrule.opencl.CL10.clGetProgramInfo;
import static dev.ferrule.opencl.CL10.clReleaseProgram;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memCalloc;
import static dev.ferrule.system.MemoryUtil.memFree;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.internal.library.SourceDepth;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Builds programs, and reads their logs and binaries. The compiler runs on a thread with a large stack, and source that
 * has a statement with more than 100,000 operators and branches is refused.
 */
public final class CLPrograms {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private CLPrograms() {}

    /**
     * Creates a program from OpenCL C, and builds it for all of a context's devices.
     *
     * @param context a {@code cl_context}
     * @param source the program's text; a leading byte order mark is ignored
     * @param options compiler options, such as {@code "-DSIZE=64"}, or an empty string
     * @return a {@code cl_program}, which the caller releases with {@code clReleaseProgram}
     * @throws CLBuildException if the source or the options are wrong; nothing is left to release
     * @throws CLException on any other error
     */
    public static long build(long context, String source, String options) {
        String text = source.startsWith(BYTE_ORDER_MARK) ? source.substring(1) : source;
        long program;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer status = stack.callocInt(1);
            program = clCreateProgramWithSource(context, text, status);
            CLErrors.check(status.get(0), "clCreateProgramWithSource");
        }
        try {
            build(program, options);
            return program;
        } catch (RuntimeException failure) {
            clReleaseProgram(program);
            throw failure;
        }
    }

    /**
     * Builds a program that was created from source, IL or binaries, for all of its devices.
     *
     * @param program a {@code cl_program}, which stays the caller's to release
     * @param options compiler options, or an empty string
     * @throws CLBuildException if the program or the options are wrong
     * @throws CLException on any other error
     */
    public static void build(long program, String options) {
        int depth = SourceDepth.of(sourceOf(program));
        if (depth > SourceDepth.LIMIT) {
            throw new CLBuildException(CL_BUILD_PROGRAM_FAILURE, "The source" + SourceDepth.TOO_DEEP);
        }
        int status =
                DeepStack.call(SourceDepth.stackBytes(depth), () -> clBuildProgram(program, null, options, null, NULL));
        if (status == CL_BUILD_PROGRAM_FAILURE || status == CL_INVALID_BUILD_OPTIONS) {
            throw new CLBuildException(status, buildLog(program));
        }
        CLErrors.check(status, "clBuildProgram");
    }

    private static String sourceOf(long program) {
        try {
            return CLInfo.ofProgram(program).getString(CL_PROGRAM_SOURCE);
        } catch (CLException notFromSource) {
            // Some drivers refuse the query for IL or binaries. The build reports a wrong handle.
            return "";
        }
    }

    /**
     * Copies a program's binaries, which {@code clCreateProgramWithBinary} takes back.
     *
     * @param program a {@code cl_program}
     * @return a binary for each of {@code CL_PROGRAM_DEVICES}, in that order; it is empty where a device has none
     * @throws CLException if the driver refuses a query, as some do before the program is built
     */
    public static List<byte[]> binaries(long program) {
        long[] sizes = CLInfo.ofProgram(program).getLongs(CL_PROGRAM_BINARY_SIZES);
        List<ByteBuffer> targets = new ArrayList<>();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer addresses = stack.callocPointer(sizes.length);
            for (long size : sizes) {
                // NULL should skip a device, but PoCL writes through it.
                targets.add(memCalloc(Math.toIntExact(size + 1)));
                addresses.put(targets.getLast().limit((int) size));
            }
            CLErrors.check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, addresses.flip(), null), "clGetProgramInfo");
            return targets.stream().map(CLPrograms::copy).toList();
        } finally {
            targets.forEach(target -> memFree(target));
        }
    }

    private static byte[] copy(ByteBuffer binary) {
        byte[] bytes = new byte[binary.remaining()];
        binary.get(0, bytes);
        return bytes;
    }

    /**
     * Reads what the compiler said in a program's last build, warnings included.
     *
     * @param program a {@code cl_program}
     * @return each device's log under the device's name; empty if the compiler said nothing
     * @throws CLException if the driver refuses a query
     */
    public static String buildLog(long program) {
        StringJoiner logs = new StringJoiner("\n");
        for (long device : CLInfo.ofProgram(program).getLongs(CL_PROGRAM_DEVICES)) {
            String log = CLInfo.ofProgramBuild(program, device).getString(CL_PROGRAM_BUILD_LOG);
            if (!log.isBlank()) {
                logs.add(CLInfo.ofDevice(device).getString(CL_DEVICE_NAME) + ":")
                        .add(log.stripTrailing());
            }
        }
        return logs.toString();
    }
}
