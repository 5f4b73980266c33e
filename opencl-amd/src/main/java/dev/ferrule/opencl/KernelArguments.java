package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL12.*;

import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Raw;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a dead {@code cl_mem} as a kernel's argument: when it is set, and at each launch, since a kernel does not
 * retain it. The same eight bytes may also be a number, or a sampler.
 */
final class KernelArguments {
    /** Spares a look-up while one kernel's arguments are set. */
    private static @Nullable KernelArguments latest;

    private final long kernel;

    /** By index, and 0 for what cannot be a handle. */
    private long[] values = {};

    private KernelArguments(long kernel) {
        this.kernel = kernel;
    }

    /** Null unless Ferrule saw the kernel created. */
    static @Nullable KernelArguments of(long kernel) {
        KernelArguments known = latest;
        return known != null && known.kernel == kernel ? known : find(kernel);
    }

    private static @Nullable KernelArguments find(long kernel) {
        Resource object = HandleTable.find("cl_kernel", Domain.PROCESS, kernel);
        if (object == null) {
            return null;
        }
        KernelArguments found = object.detail instanceof KernelArguments known ? known : attach(object, kernel);
        latest = found;
        return found;
    }

    private static KernelArguments attach(Resource object, long kernel) {
        KernelArguments made = new KernelArguments(kernel);
        object.detail = made;
        return made;
    }

    /** Another kernel may get a released one's value. */
    static void forgetLatest() {
        latest = null;
    }

    /** The argument's eight bytes, or 0 if it has another size. It is refused if it is a dead buffer. */
    static long check(long kernel, int index, long size, long address) {
        long value = size == Long.BYTES && address != 0 ? Raw.getLong(address) : 0;
        if (value != 0) {
            checkValue(kernel, index, value, "arg_value");
        }
        return value;
    }

    static void note(int status, long kernel, int index, long value) {
        KernelArguments arguments = status == CL_SUCCESS ? of(kernel) : null;
        if (arguments != null) {
            if (index >= arguments.values.length) {
                arguments.values = Arrays.copyOf(arguments.values, index + 1);
            }
            arguments.values[index] = value;
        }
    }

    static void copy(long source, long clone) {
        KernelArguments from = of(source);
        KernelArguments to = of(clone);
        if (from != null && to != null) {
            to.values = from.values.clone();
        }
    }

    static void checkLaunch(long kernel) {
        KernelArguments arguments = of(kernel);
        for (int index = 0; arguments != null && index < arguments.values.length; index++) {
            if (arguments.values[index] != 0) {
                checkValue(kernel, index, arguments.values[index], null);
            }
        }
    }

    /** @param name null for an argument that was set earlier */
    private static void checkValue(long kernel, int index, long value, @Nullable String name) {
        if (HandleTable.isRefused("cl_mem", Domain.PROCESS, value) && takesMemory(kernel, index, value)) {
            HandleTable.check("cl_mem", Domain.PROCESS, value, name != null ? name : "The kernel's argument " + index);
        }
    }

    private static boolean takesMemory(long kernel, int index, long dead) {
        if (Dispatch.platformOf(kernel).OpenCL12) {
            try (Scratch scratch = Scratch.open()) {
                long answer = scratch.zeroed(Integer.BYTES);
                if (nclGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, Integer.BYTES, answer, 0)
                        == CL_SUCCESS) {
                    return Raw.getInt(answer) != CL_KERNEL_ARG_ADDRESS_PRIVATE;
                }
            }
        }
        // Most builds leave out what the arguments are, but only one that is a pointer may be set to NULL.
        int status = nclSetKernelArg(kernel, index, Long.BYTES, 0);
        note(status, kernel, index, dead); // so that the kernel is not launched with that NULL
        return status == CL_SUCCESS;
    }
}
