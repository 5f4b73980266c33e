package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL12.*;

import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.raw.Raw;

/** Refuses a dead {@code cl_mem} as a kernel's argument. The same eight bytes may also be a number, or a sampler. */
final class KernelArguments {
    private KernelArguments() {}

    static void check(long kernel, int index, long size, long value) {
        if (size == Long.BYTES && value != 0) {
            try {
                HandleTable.check("cl_mem", Domain.PROCESS, Raw.getLong(value), "arg_value");
            } catch (IllegalStateException dead) {
                if (takesMemory(kernel, index)) {
                    throw dead;
                }
            }
        }
    }

    private static boolean takesMemory(long kernel, int index) {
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
        return nclSetKernelArg(kernel, index, Long.BYTES, 0) == CL_SUCCESS;
    }
}
