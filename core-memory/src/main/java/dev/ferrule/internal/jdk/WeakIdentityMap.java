package dev.ferrule.internal.jdk;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A map whose keys are weak and are compared by identity. A look-up takes no lock and allocates nothing. */
@SuppressWarnings("ReferenceEquality")
public final class WeakIdentityMap<K, V> {
    private static final class Key extends WeakReference<Object> {
        final int hash;

        Key(Object referent, ReferenceQueue<Object> queue) {
            super(referent, queue);
            hash = System.identityHashCode(referent);
        }
    }

    private record Entry<V>(Key key, V value, @Nullable Entry<V> next) {}

    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private volatile AtomicReferenceArray<@Nullable Entry<V>> buckets = new AtomicReferenceArray<>(4);
    private int size;

    public WeakIdentityMap() {}

    public @Nullable V get(K key) {
        AtomicReferenceArray<@Nullable Entry<V>> table = buckets;
        Entry<V> entry = table.get(System.identityHashCode(key) & (table.length() - 1));
        while (entry != null && !entry.key.refersTo(key)) {
            entry = entry.next;
        }
        return entry == null ? null : entry.value;
    }

    public synchronized void put(K key, V value) {
        for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
            sweep(((Key) dead).hash, null);
        }
        if (size > buckets.length()) {
            grow();
        }
        Key added = new Key(key, collected);
        sweep(added.hash, new Entry<>(added, value, null));
    }

    /** Rebuilds a bucket without its collected keys, and with an entry that replaces any of the same key. */
    private void sweep(int hash, @Nullable Entry<V> added) {
        int index = hash & (buckets.length() - 1);
        Object replaced = added == null ? null : added.key.get();
        Entry<V> kept = added;
        size += added == null ? 0 : 1;
        for (Entry<V> entry = buckets.get(index); entry != null; entry = entry.next) {
            if (entry.key.refersTo(null) || entry.key.refersTo(replaced)) {
                size--;
            } else {
                kept = new Entry<>(entry.key, entry.value, kept);
            }
        }
        buckets.set(index, kept);
    }

    private void grow() {
        AtomicReferenceArray<@Nullable Entry<V>> larger = new AtomicReferenceArray<>(2 * buckets.length());
        for (int old = 0; old < buckets.length(); old++) {
            for (Entry<V> entry = buckets.get(old); entry != null; entry = entry.next) {
                int index = entry.key.hash & (larger.length() - 1);
                larger.set(index, new Entry<>(entry.key, entry.value, larger.get(index)));
            }
        }
        buckets = larger;
    }
}
