package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.WeakIdentityMap;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** The owners of buffers that views are laid over. A buffer's links must last as long as it does, and no longer. */
final class BufferOwners {
    /** The owner keeps its buffer alive, so it is held weakly. */
    private record Shared(LinkPages pages, WeakReference<Container> owner) {}

    private final WeakIdentityMap<Buffer, Shared> byBuffer = new WeakIdentityMap<>();

    Container of(Buffer buffer) {
        Container owner = ownerIn(byBuffer.get(buffer));
        return owner != null ? owner : add(buffer);
    }

    private synchronized Container add(Buffer buffer) {
        Shared shared = byBuffer.get(buffer);
        Container owner = ownerIn(shared);
        if (owner == null) {
            MemorySegment memory = MemorySegment.ofBuffer(buffer.duplicate().clear());
            owner = Container.over(buffer, memory, shared == null ? null : shared.pages);
            byBuffer.put(buffer, new Shared(owner.pages, new WeakReference<>(owner)));
        }
        return owner;
    }

    private static @Nullable Container ownerIn(@Nullable Shared shared) {
        return shared == null ? null : shared.owner.get();
    }
}
