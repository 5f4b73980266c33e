package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_COMPLETE;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The user events that have no status yet. With one, a program can hold back an unmap or a free that it has enqueued,
 * and rightly use the memory meanwhile.
 */
final class UserEvents {
    private static final Set<Resource> OPEN = ConcurrentHashMap.newKeySet();

    private UserEvents() {}

    static void opened(long event) {
        Resource made = HandleTable.find("cl_event", Domain.PROCESS, event);
        if (made != null) {
            OPEN.add(made);
            // Once it is released, nothing that waits for it will ever run.
            made.keep("", () -> OPEN.remove(made));
        }
    }

    static void closing(long event, int status) {
        Resource open = HandleTable.find("cl_event", Domain.PROCESS, event);
        if (open != null && status <= CL_COMPLETE) {
            OPEN.remove(open);
        }
    }

    static boolean mayHoldBackCommands() {
        return !OPEN.isEmpty();
    }
}
