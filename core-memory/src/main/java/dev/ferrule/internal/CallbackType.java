package dev.ferrule.internal;

import dev.ferrule.system.Callback;
import dev.ferrule.system.CallbackI;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One C function type that Java can implement, with its pool of native stubs. */
public final class CallbackType<T extends Callback> {
    /** The static method of a callback class that C's calls arrive at. */
    static final String ENTRY = "upcall";

    /** A freed stub waits behind this many others, so that a late call from C throws instead of going astray. */
    private static final int QUARANTINE = 64;

    private final Class<T> javaClass;
    private final MethodHandles.Lookup lookup;
    private final Signature signature;
    private final LinkedHashSet<Upcall> freed = new LinkedHashSet<>();

    /** @param parameters primitive classes, or struct classes for what C passes by value */
    public CallbackType(Class<T> javaClass, MethodHandles.Lookup lookup, Class<?> result, Class<?>... parameters) {
        this.javaClass = javaClass;
        this.lookup = lookup;
        signature = new Signature(result, List.of(parameters));
    }

    /** The address of a stub for the delegate or, without one, for the callback that is being constructed. */
    public long reserve(@Nullable CallbackI delegate) {
        Upcall upcall = reuse();
        return (upcall != null ? upcall : create()).open(delegate);
    }

    public T find(long address) {
        Callback callback = Upcall.at(address).callback();
        if (!javaClass.isInstance(callback)) {
            throw new IllegalArgumentException(
                    "0x" + Long.toHexString(address) + " is a " + callback + ", not a " + this + ".");
        }
        return javaClass.cast(callback);
    }

    private synchronized @Nullable Upcall reuse() {
        return freed.size() > QUARANTINE ? freed.removeFirst() : null;
    }

    synchronized void recycle(Upcall upcall) {
        freed.add(upcall);
    }

    synchronized boolean isFree(Upcall upcall) {
        return freed.contains(upcall);
    }

    private Upcall create() {
        Upcall upcall = new Upcall(this);
        try {
            MethodType type = signature.javaType().insertParameterTypes(0, Upcall.class);
            upcall.publish(
                    signature.upcall(lookup.findStatic(javaClass, ENTRY, type).bindTo(upcall)));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(this + " has no matching " + ENTRY + " method", e);
        }
        return upcall;
    }

    @Override
    public String toString() {
        return javaClass.getSimpleName();
    }
}
