package dev.ferrule.internal.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Debug mode: where a piece of memory began and ended, and a scope that makes its NIO buffers die with it. */
final class History {
    private final Throwable birth = new Throwable();
    private @Nullable Throwable death;
    private @Nullable Arena arena;
    private boolean scoped;

    @SuppressWarnings("MustBeClosedChecker") // end() closes it
    synchronized MemorySegment.Scope scope(Owner owner) {
        if (arena == null) {
            if (scoped || death != null) {
                throw owner.death("Cannot use this memory: it ");
            }
            scoped = true;
            arena = Arena.ofShared();
            Debug.label(arena.scope(), owner);
        }
        return arena.scope();
    }

    synchronized void end() {
        death = new Throwable();
        if (arena != null) {
            arena.close();
            arena = null; // the scope is a weak key to this history's owner
        }
    }

    @Override
    public synchronized String toString() {
        return trace("allocated", birth) + (death == null ? "" : trace("freed", death));
    }

    private static String trace(String event, Throwable site) {
        StringBuilder text = new StringBuilder("\n  ").append(event).append(':');
        Arrays.stream(site.getStackTrace())
                .dropWhile(History::isBookkeeping)
                .limit(12)
                .forEach(frame -> text.append("\n    at ").append(frame));
        return text.toString();
    }

    private static boolean isBookkeeping(StackTraceElement frame) {
        return frame.getClassName().startsWith(History.class.getPackageName())
                || frame.getClassName().endsWith("Access");
    }
}
