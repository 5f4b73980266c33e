package dev.ferrule.internal;

import dev.ferrule.internal.memory.Owner;
import dev.ferrule.system.Struct;
import org.jspecify.annotations.Nullable;

/** One call of a callback. It owns the structs that C lends by value, and keeps exceptions out of C. */
public final class Invocation extends Owner {
    /** C may go on calling a callback that fails each time. */
    private static final int MOST_SUPPRESSED = 16;

    /** An earlier callback's failure is held here meanwhile, so that this one's own calls don't rethrow it. */
    private @Nullable Throwable failure;

    Invocation() {
        noteBirth();
        if (Failures.pending != 0) {
            failure = Failures.take();
        }
    }

    public <T extends Struct<?>> T lend(T struct) {
        return Members.MEMBERS.adopt(struct, this);
    }

    public void fail(Throwable thrown) {
        failure = combine(failure, thrown);
    }

    /** Throwing from here would end the JVM. */
    @SuppressWarnings("ReferenceEquality")
    private static @Nullable Throwable combine(@Nullable Throwable earlier, Throwable thrown) {
        if (earlier != null) {
            if (earlier != thrown && earlier.getSuppressed().length < MOST_SUPPRESSED) {
                earlier.addSuppressed(thrown);
            }
            return earlier;
        }
        try {
            if (Failures.hasJavaCaller()) {
                return thrown;
            }
        } catch (VirtualMachineError noRoomToLook) {
            return thrown;
        }
        try {
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
        } catch (Throwable handlerFailed) {
            // As when a thread dies, the handler's own exception is dropped.
        }
        return null;
    }

    public void exit() {
        kill();
        if (failure != null) {
            Failures.put(failure);
        }
    }

    @Override
    protected String causeOfDeath() {
        return "was lent to a callback that has returned. Copy it inside the callback, with set(), to keep it.";
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw new IllegalStateException(
                "Cannot free this " + nameOf(view) + ": C lent it to the callback. Remove the free() call.");
    }
}
