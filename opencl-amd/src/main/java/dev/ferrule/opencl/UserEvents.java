package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_COMPLETE;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The user events that have no status yet. With one, a program can hold back an unmap or a free that it has enqueued,
 * and rightly use the memory meanwhile.
 */
final class UserEvents {
    private static final Set<Long> OPEN = ConcurrentHashMap.newKeySet();

    private UserEvents() {}

    static void opened(long event) {
        if (event != 0) {
            OPEN.add(event);
        }
    }

    static void closing(long event, int status) {
        if (status <= CL_COMPLETE) {
            OPEN.remove(event);
        }
    }

    static boolean mayHoldBackCommands() {
        return !OPEN.isEmpty();
    }
}
