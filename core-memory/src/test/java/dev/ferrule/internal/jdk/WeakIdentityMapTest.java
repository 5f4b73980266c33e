package dev.ferrule.internal.jdk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WeakIdentityMapTest {
    private final WeakIdentityMap<Object, Object> map = new WeakIdentityMap<>();

    @Test
    void equalKeysKeepTheirOwnLatestValues() {
        List<ArrayList<Object>> keys =
                Stream.generate(ArrayList<Object>::new).limit(1000).toList();
        keys.forEach(key -> map.put(key, "old"));
        for (int i = 0; i < keys.size(); i++) {
            map.put(keys.get(i), i);
        }

        for (int i = 0; i < keys.size(); i++) {
            assertEquals(i, map.get(keys.get(i)));
        }
        assertNull(map.get(new ArrayList<>()));
    }

    @Test
    void aValueGoesAfterItsKey() {
        Object value = new Object();
        WeakReference<Object> watched = new WeakReference<>(value);
        map.put(new Object(), value);
        value = null;

        for (int round = 0; round < 100 && !watched.refersTo(null); round++) {
            System.gc();
            map.put(this, round);
        }

        assertNull(watched.get());
    }
}
