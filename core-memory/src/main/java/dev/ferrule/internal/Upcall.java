package dev.ferrule.internal;

import dev.ferrule.internal.memory.Debug;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.system.Callback;
import dev.ferrule.system.CallbackI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A native function that calls Java. It is never unmapped: a freed one throws until it is reused. */
public final class Upcall extends Owner {
    private static final Map<Long, Upcall> BY_ADDRESS = new ConcurrentHashMap<>();

    private final CallbackType<?> type;
    private long address;
    private volatile @Nullable CallbackI target;
    private volatile @Nullable Callback callback;

    Upcall(CallbackType<?> type) {
        this.type = type;
    }

    void publish(long stub) {
        address = stub;
        BY_ADDRESS.put(stub, this);
    }

    long open(@Nullable CallbackI delegate) {
        noteBirth();
        if (Debug.ON) {
            Debug.opened(this, "A " + type + " callback was never freed.");
        }
        target = delegate;
        return address;
    }

    /** Null for a function that Ferrule did not make. */
    public static @Nullable Upcall find(long address) {
        return BY_ADDRESS.get(address);
    }

    public static Upcall at(long address) {
        Upcall upcall = find(Checks.required(address, "The callback's address"));
        if (upcall == null) {
            throw new IllegalArgumentException(
                    "0x" + Long.toHexString(address) + " is not a callback that Ferrule made."
                            + " Keep it as a long, and call it with java.lang.foreign.Linker.");
        }
        return upcall;
    }

    /** Joins the Java object under construction to its stub, unless it is only a second handle to it. */
    public synchronized void bind(Callback created) {
        if (callback == null && !type.isFree(this)) {
            callback = created;
            if (target == null && created instanceof CallbackI implementation) {
                target = implementation;
            }
        }
        var _ = target();
    }

    public long address() {
        return address;
    }

    public IllegalStateException refuseUse() {
        return death("Cannot use this " + type + ": it ");
    }

    Callback callback() {
        Callback current = callback;
        if (current == null) {
            throw refuseUse();
        }
        return current;
    }

    public CallbackI target() {
        CallbackI current = target;
        if (current == null) {
            throw death("Cannot call this " + type + ": it ");
        }
        return current;
    }

    public Invocation enter() {
        return new Invocation();
    }

    @Override
    protected String causeOfDeath() {
        return "was freed. Free a callback only once C can no longer call it.";
    }

    @Override
    public synchronized void free(Class<?> view, int viewGeneration, long start, long bytes) {
        if (callback == null || !isAlive(viewGeneration)) {
            throw death("Cannot free this " + type + " again: it ");
        }
        kill();
        if (Debug.ON) {
            Debug.closed(this);
        }
        target = null;
        callback = null;
        type.recycle(this);
    }

    @Override
    public String toString() {
        return type.toString();
    }
}
