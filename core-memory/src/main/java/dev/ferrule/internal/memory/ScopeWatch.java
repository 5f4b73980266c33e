package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Scopes;
import dev.ferrule.internal.jdk.WeakIdentityMap;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/** Ends the life of the owners in an arena's scope when it closes. One action serves them all, as none can be removed. */
final class ScopeWatch implements Consumer<MemorySegment> {
    private static final WeakIdentityMap<MemorySegment.Scope, ScopeWatch> OF_SCOPE = new WeakIdentityMap<>();

    /** Weak, since an owner keeps an automatic arena alive. */
    private final Set<Owner> owners = Collections.newSetFromMap(new WeakHashMap<>());

    private ScopeWatch() {}

    static void killWhenClosed(MemorySegment.Scope scope, Owner owner) {
        if (Scopes.isToken(scope)) {
            return;
        }
        ScopeWatch watch;
        synchronized (OF_SCOPE) {
            watch = OF_SCOPE.get(scope);
            if (watch == null) {
                watch = new ScopeWatch();
                Raw.whenClosed(scope, watch);
                OF_SCOPE.put(scope, watch);
            }
        }
        watch.add(owner);
    }

    private synchronized void add(Owner owner) {
        owners.add(owner);
    }

    @Override
    public synchronized void accept(MemorySegment ignored) {
        owners.forEach(Owner::kill);
    }
}
