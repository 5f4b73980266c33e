package dev.ferrule.system;

/** Something native that must be freed, by hand or by try-with-resources. */
public interface NativeResource extends AutoCloseable {
    /**
     * Frees the resource.
     *
     * @throws IllegalStateException if it is freed already, or is not the caller's to free
     */
    void free();

    /** Calls {@link #free()}. */
    @Override
    default void close() {
        free();
    }
}
