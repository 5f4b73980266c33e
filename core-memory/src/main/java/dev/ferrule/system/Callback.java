package dev.ferrule.system;

import dev.ferrule.internal.Upcall;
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
    private final Upcall upcall;
    private final int generation;

    /**
     * Wraps the address of a live callback.
     *
     * @param address an address that Ferrule made
     */
    @SuppressWarnings("this-escape") // C cannot call it before it has been given the address
    protected Callback(long address) {
        upcall = Upcall.at(address);
        generation = upcall.generation;
        upcall.bind(this);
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
        return (T) Upcall.at(functionPointer).target();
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
        Upcall upcall = Upcall.at(functionPointer);
        upcall.free(Callback.class, upcall.generation, functionPointer, 0);
    }

    @Override
    public void free() {
        upcall.free(getClass(), generation, upcall.address(), 0);
    }

    @Override
    public long address() {
        if (upcall.generation != generation) {
            throw upcall.refuseUse();
        }
        return upcall.address();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Callback callback && upcall == callback.upcall && generation == callback.generation;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(upcall.address());
    }

    @Override
    public String toString() {
        return String.format("%s pointer [0x%X]", upcall, upcall.address());
    }
}
