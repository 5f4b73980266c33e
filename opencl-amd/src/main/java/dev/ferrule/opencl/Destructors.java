package dev.ferrule.opencl;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.OwnStubs;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.system.Callback;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Makes what an object keeps last until the driver destroys it, which commands and other objects can put off beyond the
 * program's last release. If the driver cannot tell when that is, it lasts for ever.
 */
final class Destructors {
    private static final String KIND = "destructor";
    private static final AtomicLong KEYS = new AtomicLong();

    private Destructors() {}

    static void extendMemory(long memory, boolean keepsHostMemory) {
        if (memory != 0 && keepsHostMemory) {
            long key = keeperFor("cl_mem", memory);
            if (Dispatch.platformOf(memory).OpenCL11) {
                CL11.nclSetMemObjectDestructorCallback(memory, SharedStub.ADDRESS, key);
            }
        }
    }

    static void extendContext(long context, @Nullable CLContextCallbackI callback) {
        if (context != 0 && callback != null && !(callback instanceof Callback)) {
            long key = keeperFor("cl_context", context);
            if (Dispatch.platformOf(context).OpenCL30 && Dispatch.loader().clSetContextDestructorCallback != 0) {
                CL30.nclSetContextDestructorCallback(context, SharedStub.ADDRESS, key);
            }
        }
    }

    /** Makes an entry that shares what an object keeps, and returns its handle, for the callback's user data. */
    private static long keeperFor(String kind, long handle) {
        long key = KEYS.incrementAndGet();
        HandleTable.known(KIND, Domain.PROCESS, key).shareKept(HandleTable.find(kind, Domain.PROCESS, handle));
        return key;
    }

    private static void destroyed(long key) {
        Resource keeper = HandleTable.known(KIND, Domain.PROCESS, key);
        HandleTable.forget(keeper);
        Resource.finish(keeper);
    }

    /** Both kinds of destructor take a handle and the user's data. */
    private static final class SharedStub {
        static final long ADDRESS = OwnStubs.permanent(
                CLMemObjectDestructorCallback.create((_, key) -> destroyed(key)).address());
    }
}
