package dev.ferrule.vulkan.profiler;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The recordings of the current frame, by their command buffer's handle, which two Java objects may wrap. */
final class OpenFrame {
    private static final int SLOT_BITS = 6;

    private final Map<Long, Recording> all = new ConcurrentHashMap<>();

    /** Spares a scope the map and its boxing. Threads may race for a slot: each checks what it finds there. */
    private final @Nullable Recording[] recent = new Recording[1 << SLOT_BITS];

    /** Most programs record one command buffer at a time. */
    private @Nullable Recording newest;

    @Nullable
    Recording findIfNewest(long handle) {
        Recording likely = newest;
        return likely != null && likely.handle == handle ? likely : null;
    }

    @Nullable
    Recording find(long handle) {
        int slot = (int) ((handle * 0x9E37_79B9_7F4A_7C15L) >>> (Long.SIZE - SLOT_BITS));
        Recording found = recent[slot];
        if (found == null || found.handle != handle) {
            found = all.get(handle);
            recent[slot] = found;
        }
        return found;
    }

    void add(Recording recording) {
        all.put(recording.handle, recording);
        newest = recording;
    }

    /** Returns the recordings, and starts the next frame. */
    List<Recording> end() {
        if (all.isEmpty()) {
            return List.of();
        }
        List<Recording> ended = List.copyOf(all.values());
        all.clear();
        newest = null;
        Arrays.fill(recent, null);
        return ended;
    }
}
