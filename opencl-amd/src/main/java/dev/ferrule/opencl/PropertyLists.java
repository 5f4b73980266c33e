package dev.ferrule.opencl;

import dev.ferrule.internal.raw.Raw;

/** Reads lists of keys and values, of eight bytes each. */
final class PropertyLists {
    private static final int PAIR = 2 * Long.BYTES;

    private PropertyLists() {}

    /** Refuses a list whose last 0 only ends a value that is itself a list. */
    static void checkNested(long list, long bytes, String name) {
        long end = list + bytes;
        long key = list;
        while (key < end && Raw.getLong(key) != 0) {
            long last = key + Long.BYTES;
            while (takesList(Raw.getLong(key)) && last < end && Raw.getLong(last) != 0) {
                last += Long.BYTES;
            }
            key = last + Long.BYTES;
        }
        if (list != 0 && key >= end) {
            throw new IllegalArgumentException(name + " must end in 0, or C reads past it. Add a 0 after its last"
                    + " value; the 0 that ends a list of devices or handle types does not end it.");
        }
    }

    private static boolean takesList(long key) {
        return key == KHRExternalMemory.CL_MEM_DEVICE_HANDLE_LIST_KHR
                || key == KHRSemaphore.CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR
                || key == KHRExternalSemaphore.CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR;
    }

    /** Whether {@code clImportMemoryARM} is given the memory itself, and not a file descriptor or a handle. */
    static boolean importsHostMemory(long list) {
        for (long key = list; key != 0 && Raw.getLong(key) != 0; key += PAIR) {
            if (Raw.getLong(key) == ARMImportMemory.CL_IMPORT_TYPE_ARM) {
                return Raw.getLong(key + Long.BYTES) == ARMImportMemory.CL_IMPORT_TYPE_HOST_ARM;
            }
        }
        return true;
    }
}
