package dev.ferrule.system;

import dev.ferrule.internal.memory.Stub;
import org.jspecify.annotations.Nullable;

/**
 * A native function that calls Java, from any thread, until it is freed.
 *
 * <p>An exception in a callback never enters C. The callback returns a value that makes C stop, where the API has one,
 * and the Java code that called C gets the exception when C returns. If C called from a thread of its own, the
 * exception goes to that thread's {@link Thread.UncaughtExceptionHandler}. C calling a freed callback counts as an
 * {@link IllegalStateException} in it.
 */
public abstract class Callback implements Pointer, NativeResource {
    private final Stub stub;
    private final int generation;

    /**
     * Wraps the address of a live callback.
     *
     * @param address an address that Ferrule made
     */
    @SuppressWarnings("this-escape") // C cannot call it before it has been given the address
    protected Callback(long address) {
        stub = Stub.at(address);
        generation = stub.generation;
        stub.bind(this, this instanceof CallbackI);
    }

    /**
     * {@return the Java code behind a callback's address}
     *
     * @param <T> its interface
     * @param functionPointer the address
     * @throws IllegalStateException if it was freed
     * @throws IllegalArgumentException if Ferrule did not make it
     */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T extends CallbackI> T get(long functionPointer) {
        return (T) Stub.at(functionPointer).target();
    }

    /**
     * {@return as {@link #get}, but null for NULL}
     *
     * @param <T> its interface
     * @param functionPointer the address
     */
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static <T extends CallbackI> @Nullable T getSafe(long functionPointer) {
        return functionPointer == 0 ? null : Callback.<T>get(functionPointer);
    }

    /**
     * Frees the callback at an address.
     *
     * @param functionPointer the address
     * @throws IllegalStateException if it was freed already
     */
    public static void free(long functionPointer) {
        Stub stub = Stub.at(functionPointer);
        stub.free(Callback.class, stub.generation, functionPointer, 0);
    }

    @Override
    public void free() {
        stub.free(getClass(), generation, stub.address(), 0);
    }

    @Override
    public long address() {
        if (stub.generation != generation) {
            throw stub.refuseUse();
        }
        return stub.address();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Callback callback && stub == callback.stub && generation == callback.generation;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(stub.address());
    }

    @Override
    public String toString() {
        return String.format("%s pointer [0x%X]", stub, stub.address());
    }
}
