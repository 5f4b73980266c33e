package dev.ferrule.opencl;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;

/**
 * Whether setting a kernel's argument may skip the JVM's transition into C. That ends the process if the driver then calls
 * Java, as it might to report an error or to destroy the old argument. So it is done only for kernels whose context
 * Ferrule saw created, and only while the program has given no such callback.
 */
final class QuickKernels {
    /** Not volatile: a kernel can meet a callback only through an object that its thread was handed afterwards. */
    private static boolean mayCallBack;

    private QuickKernels() {}

    static boolean isQuick(long kernel) {
        return !mayCallBack && KernelArguments.of(kernel) != null;
    }

    static void noteCallback(long function) {
        if (function != 0) {
            mayCallBack = true;
        }
    }

    static void noteParent(String kind, long handle) {
        if (HandleTable.find(kind, Domain.PROCESS, handle) == null) {
            mayCallBack = true;
        }
    }
}
