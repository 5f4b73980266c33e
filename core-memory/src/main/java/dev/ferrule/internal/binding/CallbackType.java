package dev.ferrule.internal.binding;

import dev.ferrule.internal.memory.Stub;
import dev.ferrule.system.Callback;
import dev.ferrule.system.CallbackI;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One C function type that Java can implement, and the making of its native stubs. */
public final class CallbackType<T extends Callback> {
    /** The static method of a callback class that C's calls arrive at. */
    static final String ENTRY = "upcall";

    private final Class<T> javaClass;
    private final MethodHandles.Lookup lookup;
    private final boolean kept;
    private final Signature signature;
    private final Stub.Pool pool;

    /**
     * @param kept whether C may call one after the function that was given it has returned
     * @param parameters primitive classes, or struct classes for what C passes by value
     */
    public CallbackType(
            Class<T> javaClass, MethodHandles.Lookup lookup, boolean kept, Class<?> result, Class<?>... parameters) {
        this.javaClass = javaClass;
        this.lookup = lookup;
        this.kept = kept;
        signature = new Signature(result, List.of(parameters));
        pool = new Stub.Pool(javaClass.getSimpleName());
    }

    /** The address of a stub for the delegate or, without one, for the callback that is being constructed. */
    public long reserve(@Nullable CallbackI delegate) {
        Stub stub = pool.reuse();
        return (stub != null ? stub : create()).open(delegate);
    }

    public T find(long address) {
        Object callback = Stub.at(address).callback();
        if (!javaClass.isInstance(callback)) {
            throw new IllegalArgumentException(
                    "0x" + Long.toHexString(address) + " is a " + callback + ", not a " + this + ".");
        }
        return javaClass.cast(callback);
    }

    private Stub create() {
        // Loads the classes of the way in and out now, while there is room on the stack.
        Upcall.exit(Upcall.enter());
        if (kept) {
            Upcall.noteKept(javaClass.getPackageName());
        }
        Stub stub = new Stub(pool);
        try {
            MethodType type = signature.javaType().insertParameterTypes(0, Stub.class);
            stub.publish(
                    signature.upcall(lookup.findStatic(javaClass, ENTRY, type).bindTo(stub)));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(this + " has no matching " + ENTRY + " method", e);
        }
        return stub;
    }

    @Override
    public String toString() {
        return javaClass.getSimpleName();
    }
}
