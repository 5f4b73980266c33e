package dev.ferrule.util.shaderc;

import dev.ferrule.internal.memory.Owner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps what include callbacks return reachable for one compilation, since its texts may be collected memory. */
final class IncludeResults implements AutoCloseable {
    private static final ThreadLocal<@Nullable IncludeResults> CURRENT = new ThreadLocal<>();

    private final @Nullable IncludeResults outer = CURRENT.get();

    @SuppressWarnings("ModifiedButNotUsed") // holding them is its use
    private final List<Owner> kept = new ArrayList<>();

    private IncludeResults() {}

    static IncludeResults open() {
        IncludeResults opened = new IncludeResults();
        CURRENT.set(opened);
        return opened;
    }

    static void keep(Owner result) {
        IncludeResults current = CURRENT.get();
        if (current != null) {
            current.kept.add(result);
        }
    }

    @Override
    public void close() {
        CURRENT.set(outer);
    }
}
