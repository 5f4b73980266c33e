package dev.ferrule.internal.memory;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A thread-safe map that compares its keys by identity and does not keep them alive. */
final class WeakIdentityMap<K, V> {
    private final Map<Key, V> entries = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    synchronized @Nullable V get(K key) {
        return entries.get(new Key(key, null));
    }

    synchronized void put(K key, V value) {
        for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
            entries.remove(dead);
        }
        entries.put(new Key(key, collected), value);
    }

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object referent, @Nullable ReferenceQueue<Object> queue) {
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
