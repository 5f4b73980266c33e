package dev.ferrule.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The live allocations that have NIO buffers over them. Such a buffer cannot hold its owner, only a token. */
final class BufferTable {
    private static final int STRIPE_BITS = 4;
    private static final List<AddressMap<Allocation>> STRIPES = new ArrayList<>();

    /** Only a slice needs a look-up by scope. Hashing a scope is slow, so this index starts at the first such need. */
    private static final IdentityHashMap<MemorySegment.Scope, Allocation> BY_TOKEN = new IdentityHashMap<>();

    private static volatile boolean indexed;

    static {
        for (int i = 0; i < 1 << STRIPE_BITS; i++) {
            STRIPES.add(new AddressMap<>());
        }
    }

    private BufferTable() {}

    private static AddressMap<Allocation> stripe(long address) {
        // Threads allocate from different arenas of libc, so the high bits keep them apart.
        return STRIPES.get((int) (address >>> 26 ^ address >>> 12) & ((1 << STRIPE_BITS) - 1));
    }

    static void add(Allocation allocation) {
        Allocation freedByC = stripe(allocation.address).put(allocation.address, allocation);
        if (freedByC != null) {
            freedByC.retire();
        }
        if (indexed) {
            synchronized (BY_TOKEN) {
                BY_TOKEN.put(allocation.token, allocation);
            }
        }
    }

    static void remove(Allocation allocation) {
        stripe(allocation.address).remove(allocation.address, allocation);
        if (indexed) {
            synchronized (BY_TOKEN) {
                BY_TOKEN.remove(allocation.token);
            }
        }
    }

    static @Nullable Allocation at(long address) {
        return stripe(address).get(address);
    }

    /** The live allocation that has this token, given the start of the buffer that carries it. */
    static @Nullable Allocation find(MemorySegment.Scope token, long start) {
        Allocation whole = at(start);
        if (whole != null && Scopes.same(whole.token, token)) {
            return whole;
        }
        synchronized (BY_TOKEN) {
            if (!indexed) {
                indexed = true;
                for (AddressMap<Allocation> stripe : STRIPES) {
                    stripe.values().forEach(allocation -> BY_TOKEN.put(allocation.token, allocation));
                }
            }
            return BY_TOKEN.get(token);
        }
    }
}
