package dev.ferrule.internal.memory;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A thread-safe map from addresses other than NULL, open-addressed so that an entry costs no allocation. */
final class AddressMap<V> {
    private static final int SMALLEST = 4;

    private long[] keys = new long[SMALLEST];
    private @Nullable Object[] values = new Object[SMALLEST];
    private int size;

    synchronized @Nullable V get(long key) {
        return valueAt(slotOf(key));
    }

    /** Returns the value that was replaced. */
    synchronized @Nullable V put(long key, V value) {
        int slot = slotOf(key);
        V previous = valueAt(slot);
        keys[slot] = key;
        values[slot] = value;
        if (previous == null && ++size > keys.length - keys.length / 4) {
            resize(keys.length * 2);
        }
        return previous;
    }

    synchronized void remove(long key) {
        removeAt(slotOf(key));
    }

    @SuppressWarnings("ReferenceEquality")
    synchronized void remove(long key, V expected) {
        int slot = slotOf(key);
        if (values[slot] == expected) {
            removeAt(slot);
        }
    }

    /** Removes the keys that are multiples of eight in a range, in time bounded by the range and by the map. */
    synchronized void removeRange(long start, long bytes) {
        if (bytes / Long.BYTES <= keys.length) {
            for (long key = start; key < start + bytes; key += Long.BYTES) {
                removeAt(slotOf(key));
            }
            return;
        }
        for (long key : keys.clone()) {
            if (key >= start && key < start + bytes) {
                removeAt(slotOf(key));
            }
        }
    }

    synchronized List<V> values() {
        List<V> all = new ArrayList<>(size);
        for (int slot = 0; slot < keys.length; slot++) {
            V value = valueAt(slot);
            if (value != null) {
                all.add(value);
            }
        }
        return all;
    }

    @SuppressWarnings("unchecked")
    private @Nullable V valueAt(int slot) {
        return (V) values[slot];
    }

    private int home(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> 32) & (keys.length - 1);
    }

    /** Where the key is, or the empty slot where it would go. */
    private int slotOf(long key) {
        int slot = home(key);
        while (keys[slot] != key && keys[slot] != 0) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    /** Later entries of the run move back into the gap, so that no tombstone is left. */
    private void removeAt(int slot) {
        if (keys[slot] == 0) {
            return;
        }
        int mask = keys.length - 1;
        int gap = slot;
        for (int next = (gap + 1) & mask; keys[next] != 0; next = (next + 1) & mask) {
            if (((next - home(keys[next])) & mask) >= ((next - gap) & mask)) {
                keys[gap] = keys[next];
                values[gap] = values[next];
                gap = next;
            }
        }
        keys[gap] = 0;
        values[gap] = null;
        if (--size < keys.length / 16 && keys.length > 256) {
            resize(keys.length / 2);
        }
    }

    private void resize(int length) {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[length];
        values = new Object[length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldKeys[i] != 0) {
                int slot = slotOf(oldKeys[i]);
                keys[slot] = oldKeys[i];
                values[slot] = oldValues[i];
            }
        }
    }
}
