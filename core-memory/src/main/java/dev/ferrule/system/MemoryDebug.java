package dev.ferrule.system;

import dev.ferrule.internal.memory.Debug;
import java.util.List;

/** What debug mode ({@code -Dferrule.debug=true}) knows, for tests. */
public final class MemoryDebug {
    private MemoryDebug() {}

    /** {@return whether this JVM runs in debug mode} */
    public static boolean isEnabled() {
        return Debug.ON;
    }

    /**
     * {@return one description, with its stack trace, for each heap block and callback that has not been freed, and
     * each frame that has not been popped, on any thread} The same list is printed when the JVM exits.
     *
     * @throws IllegalStateException if debug mode is off, since an empty list would then prove nothing
     */
    public static List<String> leaks() {
        if (!Debug.ON) {
            throw new IllegalStateException("Leaks are tracked only in debug mode. Run with -Dferrule.debug=true.");
        }
        return Debug.leaks();
    }
}
