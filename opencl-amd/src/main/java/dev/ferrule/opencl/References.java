package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_SUCCESS;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Raw;
import java.util.function.LongToIntFunction;

/** Starts and stops the counting of references where no attribute can say when. */
final class References {
    private References() {}

    /**
     * Notes the objects at the start of an array.
     *
     * @param count where the driver wrote how many there are, or NULL
     * @param askCount has the driver write that to an address, without creating any
     */
    static void created(String kind, String function, int status, long array, long count, LongToIntFunction askCount) {
        if (status != CL_SUCCESS || array == 0) {
            return;
        }
        try (Scratch scratch = Scratch.open()) {
            long slot = count != 0 ? count : scratch.zeroed(Integer.BYTES);
            if (count != 0 || askCount.applyAsInt(slot) == CL_SUCCESS) {
                Ownership.createdEach(kind, Domain.PROCESS, array, Raw.getInt(slot), null, function);
            }
        }
    }

    /** The driver keeps an object for its callback, so its last release is no longer the end of its use. */
    static void sharedWithCallback(String kind, long handle, long callback) {
        Resource object = callback == 0 ? null : HandleTable.find(kind, Domain.PROCESS, handle);
        if (object != null) {
            object.linger();
        }
    }

    static void forget(String kind, long handle) {
        Resource object = HandleTable.find(kind, Domain.PROCESS, handle);
        if (object != null) {
            HandleTable.forget(object);
        }
    }
}
