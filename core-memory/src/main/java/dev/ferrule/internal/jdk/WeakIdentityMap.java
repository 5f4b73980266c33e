package dev.ferrule.internal.jdk;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A thread-safe map that compares its keys by identity and does not keep them alive. A look-up takes no lock. */
public final class WeakIdentityMap<K, V> {
    private final Map<Object, V> entries = new ConcurrentHashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    public WeakIdentityMap() {}

    public @Nullable V get(K key) {
        return entries.get(new Probe(key));
    }

    public void put(K key, V value) {
        for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
            entries.remove(dead);
        }
        entries.put(new Key(key, collected), value);
    }

    private record Probe(Object key) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key stored && stored.refersTo(key);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(key);
        }
    }

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object referent, ReferenceQueue<Object> queue) {
            super(referent, queue);
            hash = System.identityHashCode(referent);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Object referent = get();
            return other == this || (referent != null && other instanceof Key key && key.refersTo(referent));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
