package dev.ferrule.system;

/** Java code that C can call. Each C function type has an interface that extends this one, for lambdas. */
public interface CallbackI extends Pointer {
    /**
     * {@return the address that C calls} For a lambda, each call makes a new {@link Callback}, which lives until
     * {@link Callback#free(long)}.
     */
    @Override
    long address();
}
