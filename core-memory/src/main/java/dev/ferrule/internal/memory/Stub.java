package dev.ferrule.internal.memory;

import dev.ferrule.internal.raw.Checks;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The lifetime of a native function that calls Java. It is never unmapped: a freed one throws until it is reused. */
public final class Stub extends Owner {
    private static final Map<Long, Stub> BY_ADDRESS = new ConcurrentHashMap<>();

    /** The stubs of one function type. */
    public static final class Pool {
        /** A freed stub waits behind this many others, so that a late call from C throws instead of going astray. */
        private static final int QUARANTINE = 64;

        private final String type;
        private final LinkedHashSet<Stub> freed = new LinkedHashSet<>();

        public Pool(String type) {
            this.type = type;
        }

        public synchronized @Nullable Stub reuse() {
            return freed.size() > QUARANTINE ? freed.removeFirst() : null;
        }

        synchronized void recycle(Stub stub) {
            freed.add(stub);
        }

        synchronized boolean isFree(Stub stub) {
            return freed.contains(stub);
        }
    }

    private final Pool pool;
    private long address;

    /** The Java code that C's calls go to. */
    private volatile @Nullable Object target;

    /** The {@code Callback} that stands for this stub. */
    private volatile @Nullable Object callback;

    private volatile boolean once;

    public Stub(Pool pool) {
        this.pool = pool;
    }

    public void publish(long code) {
        address = code;
        BY_ADDRESS.put(code, this);
    }

    public long open(@Nullable Object delegate) {
        noteBirth();
        if (Debug.ON) {
            Debug.opened(this, "A " + this + " callback was never freed.");
        }
        once = false;
        target = delegate;
        return address;
    }

    /** Null for a function that Ferrule did not make. */
    public static @Nullable Stub find(long address) {
        return BY_ADDRESS.get(address);
    }

    /** Points a slot to a function, with a link if that is a stub. */
    public static void point(Owner holder, long slot, long address) {
        Stub stub = find(address);
        if (stub == null) {
            Links.pointRaw(holder, slot, address);
        } else {
            Links.point(holder, slot, address, 0, stub, stub.generation);
        }
    }

    public static Stub at(long address) {
        Stub stub = find(Checks.required(address, "The callback's address"));
        if (stub == null) {
            throw new IllegalArgumentException(
                    "0x" + Long.toHexString(address) + " is not a callback that Ferrule made."
                            + " Keep it as a long, and call it with java.lang.foreign.Linker.");
        }
        return stub;
    }

    /**
     * Joins the Java object under construction to its stub, unless it is only a second handle to it.
     *
     * @param implementsIt whether C's calls can go to that object itself
     */
    public synchronized void bind(Object created, boolean implementsIt) {
        if (callback == null && !pool.isFree(this)) {
            callback = created;
            if (target == null && implementsIt) {
                target = created;
            }
        }
        var _ = target();
    }

    public long address() {
        return address;
    }

    public IllegalStateException refuseUse() {
        return death("Cannot use this " + this + ": it ");
    }

    public Object callback() {
        Object current = callback;
        if (current == null) {
            throw refuseUse();
        }
        return current;
    }

    public Object target() {
        Object current = target;
        if (current == null) {
            throw death("Cannot call this " + this + ": it ");
        }
        return current;
    }

    /** The target for a call from C, which frees a stub that was to be called only once. */
    public Object targetOfCall() {
        Object current = target();
        if (once) {
            freeIfAlive(generation);
        }
        return current;
    }

    public void freeAtFirstCall() {
        once = true;
        omitFromLeaks();
    }

    /** For a stub that is not the program's to free. */
    public void omitFromLeaks() {
        if (Debug.ON) {
            Debug.closed(this);
        }
    }

    /** Frees it for Ferrule's own reasons, unless the user has got there first. */
    public synchronized void freeIfAlive(int ownGeneration) {
        if (callback != null && isAlive(ownGeneration)) {
            kill();
            if (Debug.ON) {
                Debug.closed(this);
            }
            target = null;
            callback = null;
            pool.recycle(this);
        }
    }

    @Override
    String causeOfDeath() {
        return "was freed. Free a callback only once C can no longer call it.";
    }

    @Override
    public synchronized void free(Class<?> view, int viewGeneration, long start, long bytes) {
        if (callback == null || !isAlive(viewGeneration)) {
            throw death("Cannot free this " + this + " again: it ");
        }
        freeIfAlive(viewGeneration);
    }

    @Override
    public String toString() {
        return pool.type;
    }
}
