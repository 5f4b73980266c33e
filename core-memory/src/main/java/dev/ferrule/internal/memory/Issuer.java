package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Scopes;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that gives tokens to owners that come and go, and can find a token's owner again: a chunk of a stack, or a
 * thread's callbacks. All of its tokens have its marker, and so the hash code by which it is registered here.
 */
abstract class Issuer {
    /** Lasts as long as a token keeps the marker alive, which may be longer than the issuer lasts. */
    private static final class Registration extends WeakReference<Object> {
        final int hash;
        final WeakReference<Issuer> issuer;

        /** What the buffers need to stay reachable, other than the marker. */
        @SuppressWarnings("UnusedVariable")
        private final @Nullable Object memory;

        volatile boolean vacant;

        Registration(Issuer issuer) {
            super(issuer.marker);
            hash = issuer.sample.hashCode();
            this.issuer = new WeakReference<>(issuer);
            memory = issuer.memory;
        }
    }

    /** Open-addressed, and read with no lock. Entries go only when the table is rebuilt. */
    private static volatile @Nullable Registration[] table = new Registration[16];

    private static int registered;

    private final Object marker;
    private final MemorySegment.Scope sample;
    private final @Nullable Object memory;
    private @Nullable Registration registration;

    Issuer(Object marker, @Nullable Object memory) {
        this.marker = marker;
        this.memory = memory;
        sample = Scopes.newToken(marker);
    }

    /** The live owner that has this token, or null. The address, of the buffer's position, is only a hint. */
    abstract @Nullable Owner ownerOf(MemorySegment.Scope token, long address);

    /** Reads on from "it", for a token that has no live owner. */
    abstract String causeOfDeath();

    final MemorySegment.Scope newToken() {
        if (registration == null) {
            register(this);
        }
        return Scopes.newToken(marker);
    }

    /** Says whether all tokens are dead, for the time when this issuer has been collected. */
    final void setVacant(boolean vacant) {
        if (registration != null) {
            registration.vacant = vacant;
        }
    }

    /** The issuer of a token, or null if it has none, or none that is still there. */
    static @Nullable Issuer of(MemorySegment.Scope token) {
        int hash = token.hashCode();
        @Nullable Registration[] entries = table;
        for (int place = hash; ; place++) {
            Registration entry = entries[place & (entries.length - 1)];
            if (entry == null) {
                return null;
            }
            Issuer issuer = entry.hash == hash ? standIn(entry) : null;
            if (issuer != null && issuer.sample.equals(token)) {
                return issuer;
            }
        }
    }

    private static @Nullable Issuer standIn(Registration entry) {
        Issuer issuer = entry.issuer.get();
        Object marker = issuer == null && entry.vacant ? entry.get() : null;
        return marker == null ? issuer : new Vacant(marker);
    }

    private static synchronized void register(Issuer issuer) {
        if (issuer.registration != null) {
            return;
        }
        @Nullable Registration[] entries = table;
        if (registered >= entries.length / 2) {
            List<Registration> live = new ArrayList<>();
            for (Registration entry : entries) {
                if (entry != null && !entry.refersTo(null)) {
                    live.add(entry);
                }
            }
            entries = new Registration[Integer.highestOneBit(live.size() + 2) * 8];
            for (Registration entry : live) {
                insert(entry, entries);
            }
            registered = live.size();
        }
        Registration entry = new Registration(issuer);
        insert(entry, entries);
        registered++;
        table = entries;
        issuer.registration = entry;
    }

    private static void insert(Registration entry, @Nullable Registration[] entries) {
        int place = entry.hash;
        while (entries[place & (entries.length - 1)] != null) {
            place++;
        }
        entries[place & (entries.length - 1)] = entry;
    }

    /** Speaks for a spare chunk that the collector has taken. */
    private static final class Vacant extends Issuer {
        Vacant(Object marker) {
            super(marker, null);
        }

        @Override
        @Nullable
        Owner ownerOf(MemorySegment.Scope token, long address) {
            return null;
        }

        @Override
        String causeOfDeath() {
            return Frame.POPPED;
        }
    }
}
