package dev.ferrule.opencl.util;

import static dev.ferrule.opencl.CL10.CL_PROGRAM_BINARIES;
import static dev.ferrule.opencl.CL10.CL_SUCCESS;
import static dev.ferrule.opencl.CL10.clGetCommandQueueInfo;
import static dev.ferrule.opencl.CL10.clGetContextInfo;
import static dev.ferrule.opencl.CL10.clGetDeviceInfo;
import static dev.ferrule.opencl.CL10.clGetEventInfo;
import static dev.ferrule.opencl.CL10.clGetEventProfilingInfo;
import static dev.ferrule.opencl.CL10.clGetImageInfo;
import static dev.ferrule.opencl.CL10.clGetKernelInfo;
import static dev.ferrule.opencl.CL10.clGetKernelWorkGroupInfo;
import static dev.ferrule.opencl.CL10.clGetMemObjectInfo;
import static dev.ferrule.opencl.CL10.clGetPlatformInfo;
import static dev.ferrule.opencl.CL10.clGetProgramBuildInfo;
import static dev.ferrule.opencl.CL10.clGetProgramInfo;
import static dev.ferrule.opencl.CL10.clGetSamplerInfo;
import static dev.ferrule.opencl.CL12.clGetKernelArgInfo;
import static dev.ferrule.opencl.CL20.clGetPipeInfo;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memCalloc;
import static dev.ferrule.system.MemoryUtil.memFree;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code clGet…Info} values of one object, each in one call.
 *
 * {@snippet :
 * String name = CLInfo.ofDevice(device).getString(CL_DEVICE_NAME);
 * }
 *
 * <p>Nothing is cached, and the object is not retained. Every getter throws {@link CLException} if
 * the driver refuses the query, and {@link IllegalArgumentException} if the value's size does not
 * fit the getter. Any thread may use an instance.
 */
public final class CLInfo {
    private interface Query {
        int call(int name, @Nullable ByteBuffer value, @Nullable PointerBuffer size);
    }

    private final String function;
    private final Query query;

    private CLInfo(String function, Query query) {
        this.function = function;
        this.query = query;
    }

    /**
     * {@return the values of {@code clGetPlatformInfo}}
     *
     * @param platform a {@code cl_platform_id}
     */
    public static CLInfo ofPlatform(long platform) {
        return new CLInfo("clGetPlatformInfo", (name, value, size) -> clGetPlatformInfo(platform, name, value, size));
    }

    /**
     * {@return the values of {@code clGetDeviceInfo}}
     *
     * @param device a {@code cl_device_id}
     */
    public static CLInfo ofDevice(long device) {
        return new CLInfo("clGetDeviceInfo", (name, value, size) -> clGetDeviceInfo(device, name, value, size));
    }

    /**
     * {@return the values of {@code clGetContextInfo}}
     *
     * @param context a {@code cl_context}
     */
    public static CLInfo ofContext(long context) {
        return new CLInfo("clGetContextInfo", (name, value, size) -> clGetContextInfo(context, name, value, size));
    }

    /**
     * {@return the values of {@code clGetCommandQueueInfo}}
     *
     * @param queue a {@code cl_command_queue}
     */
    public static CLInfo ofCommandQueue(long queue) {
        return new CLInfo(
                "clGetCommandQueueInfo", (name, value, size) -> clGetCommandQueueInfo(queue, name, value, size));
    }

    /**
     * {@return the values of {@code clGetMemObjectInfo}}
     *
     * @param memory a {@code cl_mem}
     */
    public static CLInfo ofMemObject(long memory) {
        return new CLInfo("clGetMemObjectInfo", (name, value, size) -> clGetMemObjectInfo(memory, name, value, size));
    }

    /**
     * {@return the values of {@code clGetImageInfo}}
     *
     * @param image a {@code cl_mem}
     */
    public static CLInfo ofImage(long image) {
        return new CLInfo("clGetImageInfo", (name, value, size) -> clGetImageInfo(image, name, value, size));
    }

    /**
     * {@return the values of {@code clGetPipeInfo}}
     *
     * @param pipe a {@code cl_mem}
     */
    public static CLInfo ofPipe(long pipe) {
        return new CLInfo("clGetPipeInfo", (name, value, size) -> clGetPipeInfo(pipe, name, value, size));
    }

    /**
     * {@return the values of {@code clGetSamplerInfo}}
     *
     * @param sampler a {@code cl_sampler}
     */
    public static CLInfo ofSampler(long sampler) {
        return new CLInfo("clGetSamplerInfo", (name, value, size) -> clGetSamplerInfo(sampler, name, value, size));
    }

    /**
     * {@return the values of {@code clGetProgramInfo}} For the binaries, see {@link CLPrograms#binaries}.
     *
     * @param program a {@code cl_program}
     */
    public static CLInfo ofProgram(long program) {
        return new CLInfo("clGetProgramInfo", (name, value, size) -> {
            if (name == CL_PROGRAM_BINARIES) {
                throw new IllegalArgumentException("CL_PROGRAM_BINARIES is no value: the driver reads it as addresses"
                        + " to write to. Call CLPrograms.binaries(program).");
            }
            return clGetProgramInfo(program, name, value, size);
        });
    }

    /**
     * {@return the values of {@code clGetProgramBuildInfo}}
     *
     * @param program a {@code cl_program}
     * @param device a {@code cl_device_id}
     */
    public static CLInfo ofProgramBuild(long program, long device) {
        return new CLInfo(
                "clGetProgramBuildInfo",
                (name, value, size) -> clGetProgramBuildInfo(program, device, name, value, size));
    }

    /**
     * {@return the values of {@code clGetKernelInfo}}
     *
     * @param kernel a {@code cl_kernel}
     */
    public static CLInfo ofKernel(long kernel) {
        return new CLInfo("clGetKernelInfo", (name, value, size) -> clGetKernelInfo(kernel, name, value, size));
    }

    /**
     * {@return the values of {@code clGetKernelArgInfo}}
     *
     * @param kernel a {@code cl_kernel}
     * @param index the argument's position, from 0
     */
    public static CLInfo ofKernelArg(long kernel, int index) {
        return new CLInfo(
                "clGetKernelArgInfo", (name, value, size) -> clGetKernelArgInfo(kernel, index, name, value, size));
    }

    /**
     * {@return the values of {@code clGetKernelWorkGroupInfo}}
     *
     * @param kernel a {@code cl_kernel}
     * @param device a {@code cl_device_id}
     */
    public static CLInfo ofKernelWorkGroup(long kernel, long device) {
        return new CLInfo(
                "clGetKernelWorkGroupInfo",
                (name, value, size) -> clGetKernelWorkGroupInfo(kernel, device, name, value, size));
    }

    /**
     * {@return the values of {@code clGetEventInfo}}
     *
     * @param event a {@code cl_event}
     */
    public static CLInfo ofEvent(long event) {
        return new CLInfo("clGetEventInfo", (name, value, size) -> clGetEventInfo(event, name, value, size));
    }

    /**
     * {@return the values of {@code clGetEventProfilingInfo}}
     *
     * @param event a {@code cl_event}
     */
    public static CLInfo ofEventProfiling(long event) {
        return new CLInfo(
                "clGetEventProfilingInfo", (name, value, size) -> clGetEventProfilingInfo(event, name, value, size));
    }

    /**
     * {@return a {@code char[]} value, decoded as UTF-8 up to its terminator}
     *
     * @param name the query, such as {@code CL_DEVICE_NAME}
     */
    public String getString(int name) {
        String text = new String(getBytes(name), UTF_8);
        int end = text.indexOf('\0');
        return end < 0 ? text : text.substring(0, end);
    }

    /**
     * {@return a 32-bit value: {@code cl_uint}, {@code cl_int} or an enumeration}
     *
     * @param name the query, such as {@code CL_DEVICE_MAX_COMPUTE_UNITS}
     */
    public int getInt(int name) {
        return scalar(name, Integer.BYTES).getInt();
    }

    /**
     * {@return a {@code cl_bool} value}
     *
     * @param name the query, such as {@code CL_DEVICE_AVAILABLE}
     */
    public boolean getBoolean(int name) {
        return getInt(name) != 0;
    }

    /**
     * {@return a 64-bit value: {@code cl_ulong}, {@code size_t}, a bit field or a handle}
     *
     * @param name the query, such as {@code CL_DEVICE_GLOBAL_MEM_SIZE}
     */
    public long getLong(int name) {
        return scalar(name, Long.BYTES).getLong();
    }

    /**
     * {@return an array of 64-bit values: sizes, handles or properties}
     *
     * @param name the query, such as {@code CL_DEVICE_MAX_WORK_ITEM_SIZES}
     */
    public long[] getLongs(int name) {
        byte[] bytes = getBytes(name);
        if (bytes.length % Long.BYTES != 0) {
            throw wrongSize(name, bytes.length, "a multiple of 8");
        }
        long[] values = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asLongBuffer().get(values);
        return values;
    }

    /**
     * {@return a value of any type, as the bytes that the driver wrote}
     *
     * @param name the query, such as {@code CL_DEVICE_UUID_KHR}
     */
    public byte[] getBytes(int name) {
        byte[] bytes;
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            check(query.call(name, null, size), name);
            bytes = new byte[Math.toIntExact(size.get(0))];
        }
        if (bytes.length > 0) {
            ByteBuffer value = memCalloc(bytes.length);
            try {
                check(query.call(name, value, null), name);
                value.get(0, bytes);
            } finally {
                memFree(value);
            }
        }
        return bytes;
    }

    private ByteBuffer scalar(int name, int size) {
        byte[] bytes = getBytes(name);
        if (bytes.length != size) {
            throw wrongSize(name, bytes.length, Integer.toString(size));
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    private IllegalArgumentException wrongSize(int name, int size, String expected) {
        String getter = switch (size) {
            case Integer.BYTES -> "getInt";
            case Long.BYTES -> "getLong";
            default -> "getString, getLongs or getBytes";
        };
        return new IllegalArgumentException(
                describe(name) + " gives " + size + " bytes, not " + expected + ". Read it with " + getter + ".");
    }

    private void check(int status, int name) {
        if (status != CL_SUCCESS) {
            CLErrors.check(status, describe(name));
        }
    }

    private String describe(int name) {
        return String.format("%s for 0x%04X", function, name);
    }
}
