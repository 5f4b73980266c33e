package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.raw.Raw;
import org.jspecify.annotations.Nullable;

/**
 * What is known of C's handles. C reuses their values, so only one that Ferrule saw created and then released is
 * refused, and only until C hands that value out again. Any other passes.
 *
 * <p>A kind is the name of a handle's type, as a string literal. A look-up takes no lock: one that races a change can
 * only miss an entry.
 */
@SuppressWarnings("ReferenceEquality") // literals are interned, and domains are their identities
public final class HandleTable {
    /** How many releases are remembered. */
    public static final int REMEMBERED = 1 << 14;

    static final Object LOCK = new Object();

    /** A revived handle stays in the filter, and so is slower to check, until it is settled. */
    private static final int USES_BEFORE_SETTLING = 16;

    private static final int FILTER_BITS = 16;

    /** How many refused handles have each hash, so that a live one seldom needs a look-up. */
    private static final char[] REFUSED = new char[1 << FILTER_BITS];

    private static final @Nullable Resource[] RELEASED = new Resource[REMEMBERED];
    private static int nextReleased;

    /** Open-addressed by value. */
    private static volatile @Nullable Resource[] table = new Resource[256];

    private static int size;

    private HandleTable() {}

    private static int hash(long value) {
        return (int) ((value * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    }

    private static int filterIndex(long value) {
        return hash(value) >>> (Integer.SIZE - FILTER_BITS);
    }

    /** Refuses a handle that is known to be dead. */
    public static void check(String kind, Domain domain, long value, String name) {
        if (REFUSED[filterIndex(value)] != 0) {
            checkApart(kind, domain, value, name);
        }
    }

    /** Whether {@link #check} would throw. */
    public static boolean isRefused(String kind, Domain domain, long value) {
        return REFUSED[filterIndex(value)] != 0 && refusedApart(kind, domain, value) != null;
    }

    private static @Nullable Resource refusedApart(String kind, Domain domain, long value) {
        return Slow.refused(kind, domain, value);
    }

    private static void checkApart(String kind, Domain domain, long value, String name) {
        Slow.check(kind, domain, value, name);
    }

    /** The same as {@link #check} for an array, which may be NULL. */
    public static void checkEachApart(String kind, Domain domain, long array, long count, String name) {
        Slow.checkEach(kind, domain, array, count, name);
    }

    private static @Nullable Resource refusedEntry(String kind, Domain domain, long value) {
        Resource entry = unsettledEntry(kind, domain, value);
        if (entry == null || (entry.isRevived() && ++entry.usesSinceRevival < USES_BEFORE_SETTLING)) {
            return null;
        }
        return settled(entry).refusal != null && !entry.lingers && !domain.isShared() ? entry : null;
    }

    private static IllegalStateException refusal(Resource dead, String name) {
        return dead.death(name + " is a dead " + dead.kind + ": it ");
    }

    /** The live object that has this handle, if Ferrule saw it created. */
    public static @Nullable Resource find(String kind, Domain domain, long value) {
        Resource found = entry(kind, domain, value);
        if (found == null && value != 0) {
            synchronized (LOCK) {
                found = entry(kind, domain, value);
            }
        }
        return found == null || found.isReleased() ? null : exposed(found);
    }

    private static Resource exposed(Resource resource) {
        if (!resource.exposed) {
            resource.exposed = true;
        }
        return resource;
    }

    /** Notes a new object, which the program must release. Returns null for NULL. */
    public static @Nullable Resource created(String kind, Domain domain, long value, String function) {
        return value == 0 ? null : exposed(create(kind, domain, value, function));
    }

    /** The same for an object that has no ties. If C has reused the value of another such, this takes no lock. */
    public static void createdAlone(String kind, Domain domain, long value, String function) {
        Resource old = unsettledEntry(kind, domain, value);
        if (value != 0 && (old == null || !old.revive())) {
            var _ = create(kind, domain, value, function);
        }
    }

    private static Resource create(String kind, Domain domain, long value, String function) {
        synchronized (LOCK) {
            Resource old = entry(kind, domain, value);
            if (old != null && !old.isReleased()) {
                // The value is not unique, or its object was freed unseen. Either way, less is certain now.
                old.count++;
                old.disown(null);
                pardon(old);
                return old;
            }
            if (old != null && !old.exposed) {
                resurrect(old);
                return old;
            }
            Resource made = add(kind, domain, value, old);
            if (Debug.ON) {
                Debug.opened(exposed(made), "A " + kind + " from " + function + " was never released.");
            }
            return made;
        }
    }

    /** The object for a handle that needs no release of its own, or whose creation Ferrule may not have seen. */
    public static Resource known(String kind, Domain domain, long value) {
        synchronized (LOCK) {
            Resource old = entry(kind, domain, value);
            return exposed(old != null && !old.isReleased() ? old : add(kind, domain, value, old));
        }
    }

    /** Notes that C has handed a value out, which is therefore alive. */
    public static long seen(String kind, Domain domain, long value) {
        if (REFUSED[filterIndex(value)] != 0) {
            synchronized (LOCK) {
                Resource old = entry(kind, domain, value);
                if (old != null && old.isReleased()) {
                    remove(old);
                }
            }
        }
        return value;
    }

    public static void retained(String kind, Domain domain, long value) {
        synchronized (LOCK) {
            Resource resource = entry(kind, domain, value);
            if (resource != null && !resource.isReleased()) {
                resource.count++;
            } else if (resource != null && resource.lingers) {
                remove(resource);
            }
        }
    }

    /**
     * Gives up one reference. Call it before C does, and pass the result to {@link Resource#finish} afterwards.
     *
     * @return the object, if that was its last reference and it may have something to finish
     * @throws IllegalStateException if it is dead already, or another object owns it
     */
    public static @Nullable Resource release(String kind, Domain domain, long value, String function, String name) {
        return Slow.release(kind, domain, value, function, name, false);
    }

    /** The same, but first refuses what {@link Resource#checkReleasable} does. */
    public static @Nullable Resource checkAndRelease(
            String kind, Domain domain, long value, String function, String name) {
        return Slow.release(kind, domain, value, function, name, true);
    }

    private static @Nullable Resource releaseLocked(
            String kind, Domain domain, long value, String function, String name, boolean check) {
        synchronized (LOCK) {
            Resource resource = checkRelease(kind, domain, value, name);
            if (resource != null && check) {
                resource.checkReleasable(name);
            }
            if (resource == null || --resource.count > 0) {
                return null;
            }
            if (!resource.exposed) {
                resource.endAlone(function);
                return null;
            }
            resource.end(function, null);
            return resource;
        }
    }

    /** Whether a handle is alive and has no ties, so that nothing can refuse its release. It may say no when unsure. */
    public static boolean isSurelyReleasable(String kind, Domain domain, long value) {
        Resource entry = unsettledEntry(kind, domain, value);
        return entry != null && entry.isRevived();
    }

    /** Throws what {@link #release} would, and returns the live object, if any. */
    public static @Nullable Resource checkRelease(String kind, Domain domain, long value, String name) {
        Resource resource = entry(kind, domain, value);
        if (resource != null && resource.isReleased()) {
            if (domain.isShared()) {
                return null;
            }
            throw refusal(resource, name);
        }
        if (resource != null && resource.adoptedBy != null) {
            throw new IllegalStateException(name + " is a " + kind + " that " + resource.adoptedBy + " has handed to"
                    + " another object, which releases it. Remove this call, or take it back first.");
        }
        return resource;
    }

    /** Stops tracking an object, whose handle then always passes. */
    public static void forget(Resource resource) {
        synchronized (LOCK) {
            resource.setParent(null);
            remove(resource);
            if (Debug.ON) {
                Debug.closed(resource);
            }
        }
    }

    /** Forgets a domain whose root is destroyed, and takes back all that its objects have lent. */
    public static void end(Domain domain, String function) {
        synchronized (LOCK) {
            for (Resource resource : table.clone()) {
                if (resource != null && resource.domain == domain) {
                    settled(resource).recall(function);
                    remove(resource);
                }
            }
        }
    }

    /** How many handles the table holds, live and released. */
    public static int size() {
        synchronized (LOCK) {
            return size;
        }
    }

    static void released(Resource resource, @Nullable String cause) {
        refuse(resource, cause == null ? "" : cause);
        if (resource.queued) {
            resource.releasedAgain = true;
        } else {
            enqueue(resource);
        }
    }

    /** Takes the place of the oldest release. One that was released again gets another round. */
    private static void enqueue(Resource resource) {
        Resource oldest = RELEASED[nextReleased];
        while (oldest != null && oldest.releasedAgain) {
            oldest.releasedAgain = false;
            nextReleased = (nextReleased + 1) % REMEMBERED;
            oldest = RELEASED[nextReleased];
        }
        RELEASED[nextReleased] = resource;
        resource.queued = true;
        nextReleased = (nextReleased + 1) % REMEMBERED;
        if (oldest != null) {
            oldest.queued = false;
            if (settled(oldest).isReleased()) {
                remove(oldest);
            }
        }
    }

    static void refuse(Resource resource, String cause) {
        if (resource.refusal == null && resource.listed) {
            REFUSED[filterIndex(resource.value)]++;
        }
        resource.refusal = cause;
    }

    private static void pardon(Resource resource) {
        if (resource.refusal != null) {
            REFUSED[filterIndex(resource.value)]--;
            resource.refusal = null;
        }
    }

    private static @Nullable Resource entry(String kind, Domain domain, long value) {
        Resource entry = unsettledEntry(kind, domain, value);
        return entry == null ? null : settled(entry);
    }

    /** Brings an entry's fields in line with what has happened to it outside the lock, and ends that. */
    private static Resource settled(Resource entry) {
        if (entry.isRecyclable()) {
            synchronized (LOCK) {
                if (entry.stopRecycling()) {
                    resurrect(entry);
                }
            }
        }
        return entry;
    }

    private static void resurrect(Resource entry) {
        entry.count = 1;
        entry.generation = 0;
        pardon(entry);
    }

    private static @Nullable Resource unsettledEntry(String kind, Domain domain, long value) {
        @Nullable Resource[] entries = table;
        for (int place = hash(value); ; place++) {
            Resource entry = entries[place & (entries.length - 1)];
            if (entry == null || (entry.value == value && entry.kind == kind && entry.domain == domain)) {
                return entry;
            }
        }
    }

    private static Resource add(String kind, Domain domain, long value, @Nullable Resource replaced) {
        Resource made = new Resource(kind, domain, value);
        if (Debug.ON) {
            made.history = new History("created", "released");
        }
        if (replaced != null) {
            unlist(replaced);
        } else if (++size > table.length / 2) {
            resize(2 * table.length);
        }
        table[placeOf(replaced, value, table)] = made;
        return made;
    }

    /** Where an entry is or, given null, where a new one goes. */
    private static int placeOf(@Nullable Resource entry, long value, @Nullable Resource[] entries) {
        int place = hash(value) & (entries.length - 1);
        while (entries[place] != entry) {
            place = (place + 1) & (entries.length - 1);
        }
        return place;
    }

    private static void unlist(Resource resource) {
        resource.listed = false;
        if (resource.refusal != null) {
            REFUSED[filterIndex(resource.value)]--;
        }
    }

    /** Later entries of the run move back into the gap, so that no tombstone is left. */
    private static void remove(Resource resource) {
        if (!resource.listed) {
            return;
        }
        unlist(resource);
        @Nullable Resource[] entries = table;
        int mask = entries.length - 1;
        int gap = placeOf(resource, resource.value, entries);
        for (int next = (gap + 1) & mask; ; next = (next + 1) & mask) {
            Resource later = entries[next];
            if (later == null) {
                break;
            }
            if (((next - hash(later.value)) & mask) >= ((next - gap) & mask)) {
                entries[gap] = later;
                gap = next;
            }
        }
        entries[gap] = null;
        if (--size < entries.length / 16 && entries.length > REMEMBERED) {
            resize(entries.length / 2);
        }
    }

    private static void resize(int length) {
        @Nullable Resource[] entries = new Resource[length];
        for (Resource entry : table) {
            if (entry != null) {
                entries[placeOf(null, entry.value, entries)] = entry;
            }
        }
        table = entries;
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void check(String kind, Domain domain, long value, String name) {
            Resource dead = refusedEntry(kind, domain, value);
            if (dead != null) {
                throw refusal(dead, name);
            }
        }

        static @Nullable Resource refused(String kind, Domain domain, long value) {
            return refusedEntry(kind, domain, value);
        }

        static @Nullable Resource release(
                String kind, Domain domain, long value, String function, String name, boolean check) {
            Resource entry = unsettledEntry(kind, domain, value);
            return entry != null && entry.releaseAgain(function)
                    ? null
                    : releaseLocked(kind, domain, value, function, name, check);
        }

        static void checkEach(String kind, Domain domain, long array, long count, String name) {
            for (long i = 0; i < count && array != 0; i++) {
                HandleTable.check(kind, domain, Raw.getLong(array + i * Long.BYTES), name);
            }
        }
    }
}
