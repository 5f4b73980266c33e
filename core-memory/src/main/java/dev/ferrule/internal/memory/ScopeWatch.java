package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Scopes;
import dev.ferrule.internal.jdk.WeakIdentityMap;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The owners in an arena's scope, whose lives it ends when that closes. One close action serves them all, as none can be
 * removed. Only the scope holds it, so that buffers whose links lead to one another are still collected.
 */
final class ScopeWatch implements Consumer<MemorySegment> {
    private static final WeakIdentityMap<MemorySegment.Scope, WeakReference<ScopeWatch>> OF_SCOPE =
            new WeakIdentityMap<>();

    /** For the scopes that take no close action. */
    private static final BufferOwners UNWATCHED = new BufferOwners();

    /** Weak, since an owner keeps an automatic arena alive. */
    private final Set<Owner> owners = Collections.newSetFromMap(new WeakHashMap<>());

    private final BufferOwners buffers = new BufferOwners();

    private ScopeWatch() {}

    static void killWhenClosed(MemorySegment.Scope scope, Owner owner) {
        if (takesActions(scope)) {
            of(scope).add(owner);
        }
    }

    static BufferOwners buffersIn(MemorySegment.Scope scope) {
        return takesActions(scope) ? of(scope).buffers : UNWATCHED;
    }

    private static boolean takesActions(MemorySegment.Scope scope) {
        return !Scopes.isToken(scope) && !scope.equals(Arena.global().scope());
    }

    private static ScopeWatch of(MemorySegment.Scope scope) {
        ScopeWatch watch = find(scope);
        return watch != null ? watch : start(scope);
    }

    private static synchronized ScopeWatch start(MemorySegment.Scope scope) {
        ScopeWatch watch = find(scope);
        if (watch == null) {
            watch = new ScopeWatch();
            Raw.whenClosed(scope, watch);
            OF_SCOPE.put(scope, new WeakReference<>(watch));
        }
        return watch;
    }

    private static @Nullable ScopeWatch find(MemorySegment.Scope scope) {
        WeakReference<ScopeWatch> watch = OF_SCOPE.get(scope);
        return watch == null ? null : watch.get();
    }

    private synchronized void add(Owner owner) {
        owners.add(owner);
    }

    @Override
    public synchronized void accept(MemorySegment ignored) {
        owners.forEach(Owner::kill);
    }
}
