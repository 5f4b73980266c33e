package dev.ferrule.internal.memory;

import dev.ferrule.internal.raw.Use;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reaches the fields of views, which are not public. The views' own package implements this, and offers it before the
 * first view exists. So a class may take it as a constant, provided that it is first used with a view in hand.
 */
public abstract class ViewAccess {
    private static @Nullable ViewAccess offered;

    protected ViewAccess() {}

    public static void offer(ViewAccess implementation) {
        offered = implementation;
    }

    static ViewAccess offered() {
        return Objects.requireNonNull(offered);
    }

    /** The address that a struct's members are read from, or those of the element at a struct buffer's position. */
    public abstract long readable(Object view);

    public abstract long writable(Object view);

    /** The address of a struct, or of a buffer's first element, once it is known to be fit for a {@link Use}. */
    public abstract long start(Object view, int use);

    public abstract Owner owner(Object view);

    public abstract int generation(Object view);

    public abstract void place(Object view, long address, Owner owner, int generation);

    /** Says that a buffer covers less than its allocation, and so may not free it. */
    public abstract void markPart(Object buffer);

    /** The memory behind a {@code MemoryStack}. */
    public abstract Stack stack(Object memoryStack);
}
