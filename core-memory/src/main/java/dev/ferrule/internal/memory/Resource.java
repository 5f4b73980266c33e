package dev.ferrule.internal.memory;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import org.jspecify.annotations.Nullable;

/**
 * One of C's objects, from its creation to its release. A Java object that wraps the handle has this as its owner. All
 * changes but {@link #revive} and its undoing are made under {@link HandleTable}'s lock.
 */
@SuppressWarnings("ReferenceEquality") // an object is its identity
public final class Resource extends Owner {
    private static final int SETTLED = 0;
    private static final int DORMANT = 1;
    private static final int REVIVED = 2;
    private static final AtomicIntegerFieldUpdater<Resource> RECYCLING =
            AtomicIntegerFieldUpdater.newUpdater(Resource.class, "recycling");

    final String kind;
    final Domain domain;
    final long value;

    /** The references that the program holds, or how many live objects have this value. */
    int count = 1;

    /** Why it may not be used, if it may not. Reads on from "it". */
    @Nullable
    String refusal;

    /** The function that handed it to its adopter, which alone may now release it. */
    @Nullable
    String adoptedBy;

    /** Whether {@link HandleTable} still has it. */
    boolean listed = true;

    /** Whether the table has given it to anyone. If not, it has no ties, and can serve the next object of its value. */
    boolean exposed;

    /** Whether it is among the releases that the table remembers, and whether it was released again since it joined. */
    boolean queued;

    boolean releasedAgain;

    /** See {@link #linger}. */
    boolean lingers;

    /** For its binding, such as the size of a block of memory. */
    public volatile @Nullable Object detail;

    /**
     * C's allocator gives the same values again and again. So one that was released with no ties goes between dormant
     * and revived with no lock, while its other fields still say that it is released. If such a step overwrites a racing
     * {@link #stopRecycling}, those fields may say that it lives, and it is then only not refused.
     */
    private volatile int recycling;

    /** The one thread that may revive it, so that two live objects with this value are always counted. */
    private long recycler;

    int usesSinceRevival;

    private @Nullable String releasedBy;
    private @Nullable Resource parent;
    private @Nullable Resource adopter;

    /** Those whose parent or adopter this is. */
    private @Nullable Set<Resource> children;

    /** The function that gave it out, if the program has only borrowed it. */
    private volatile @Nullable String lentBy;

    /** Whether something that it owns was freed behind its back, so that its release would free that again. */
    private volatile boolean robbed;

    private List<Resource> dependencies = List.of();
    private @Nullable Set<Resource> dependents;
    private @Nullable Loan loan;
    private @Nullable List<Kept> kept;

    /** Something of Java's that C needs for as long as any of several objects lives. */
    private static final class Kept {
        final String role;
        final Runnable release;
        int keepers = 1;

        Kept(String role, Runnable release) {
            this.role = role;
            this.release = release;
        }
    }

    Resource(String kind, Domain domain, long value) {
        this.kind = kind;
        this.domain = domain;
        this.value = value;
    }

    public boolean isReleased() {
        return generation != 0;
    }

    /** Whether the program has just one reference to its value. */
    public boolean isUnique() {
        return count == 1;
    }

    /** Says that C keeps it for a callback, which may use it after the last release. Only another release is refused. */
    public void linger() {
        synchronized (HandleTable.LOCK) {
            lingers = true;
        }
    }

    /** Makes it die with another object, or with none. */
    public void setParent(@Nullable Resource newParent) {
        synchronized (HandleTable.LOCK) {
            parent = move(parent, newParent, adopter);
        }
    }

    private void setAdopter(@Nullable Resource newAdopter) {
        adopter = move(adopter, newAdopter, parent);
    }

    /** Leaves one object's children, unless it is also there in its other role, and joins another's. */
    private @Nullable Resource move(@Nullable Resource from, @Nullable Resource to, @Nullable Resource other) {
        if (from != null && from != other && from.children != null) {
            from.children.remove(this);
        }
        if (to == null || to.isReleased() || isReleased()) {
            return null;
        }
        if (to.children == null) {
            to.children = new HashSet<>();
        }
        to.children.add(this);
        return to;
    }

    /** Says that another object now owns this one: it dies with that as with its parent, and may not be released. */
    public void adopt(Resource newAdopter, String function) {
        synchronized (HandleTable.LOCK) {
            adoptedBy = function;
            setAdopter(newAdopter);
            if (Debug.ON) {
                Debug.closed(this);
            }
        }
    }

    /** Undoes {@link #adopt}. */
    public void takeBack(String function) {
        synchronized (HandleTable.LOCK) {
            adoptedBy = null;
            setAdopter(null);
            if (Debug.ON) {
                Debug.opened(this, "A " + kind + " from " + function + " was never released.");
            }
        }
    }

    /** Cuts every tie that could have it refused, but for the one to this parent. */
    public void disown(@Nullable Resource newParent) {
        synchronized (HandleTable.LOCK) {
            adoptedBy = null;
            lentBy = null;
            robbed = false;
            setAdopter(null);
            setParent(newParent);
            dropDependencies();
        }
    }

    /** Says that it is part of another object, or else of the library, and so is not the program's to release. */
    public void borrowFrom(@Nullable Resource owner, String function) {
        if (lentBy == null || parent != owner) {
            synchronized (HandleTable.LOCK) {
                disown(owner);
                lentBy = function;
                if (Debug.ON) {
                    Debug.closed(this);
                }
            }
        }
    }

    public boolean isBorrowed() {
        return lentBy != null;
    }

    /** Refuses a release that would free what is not the program's, or is freed already. */
    public void checkReleasable(String name) {
        if (lentBy != null) {
            throw new IllegalStateException(name + " is a " + kind + " that " + lentBy
                    + " has only lent, and its owner releases it. Remove this call.");
        }
        if (robbed) {
            throw death(name + " is a dead " + kind + ": it ");
        }
    }

    /** Makes the end of another object {@link #spoil} this one. */
    public void dependOn(Resource needed) {
        synchronized (HandleTable.LOCK) {
            if (!needed.isReleased() && !isReleased()) {
                dependencies = new ArrayList<>(dependencies);
                dependencies.add(needed);
                if (needed.dependents == null) {
                    needed.dependents = new HashSet<>();
                }
                needed.dependents.add(this);
            }
        }
    }

    /** Depends on all that another object does. */
    public void inherit(Resource sibling) {
        synchronized (HandleTable.LOCK) {
            sibling.dependencies.forEach(this::dependOn);
        }
    }

    /** The end of its line of first dependencies, such as the buffer under an iterator's file; or else itself. */
    public Resource foundation() {
        synchronized (HandleTable.LOCK) {
            return dependencies.isEmpty() ? this : dependencies.getFirst().foundation();
        }
    }

    private void dropDependencies() {
        for (Resource needed : dependencies) {
            if (needed.dependents != null) {
                needed.dependents.remove(this);
            }
        }
        dependencies = List.of();
    }

    /** The owner of the memory that this object lends now. It ends at the release, or at {@link #recall}. */
    public Loan loan(String lender) {
        synchronized (HandleTable.LOCK) {
            if (loan == null || loan.hasEnded()) {
                loan = new Loan(lender);
            }
            return loan;
        }
    }

    /** Takes back what this object has lent. */
    public void recall(String function) {
        Loan lent = loan;
        if (lent != null) {
            lent.end(function);
        }
    }

    /**
     * Runs an action once C has finished with this object and with all that share what it keeps.
     *
     * @param role what is kept. Unless it is empty, it replaces what was kept in the same role
     */
    public void keep(String role, Runnable release) {
        synchronized (HandleTable.LOCK) {
            if (kept == null) {
                kept = new ArrayList<>();
            }
            for (Iterator<Kept> each = kept.iterator(); !role.isEmpty() && each.hasNext(); ) {
                Kept old = each.next();
                if (old.role.equals(role)) {
                    each.remove();
                    letGo(old);
                }
            }
            kept.add(new Kept(role, release));
        }
    }

    /** Keeps what another object and those that it has adopted keep now, as a clone or a child of it does. */
    public void shareKept(@Nullable Resource original) {
        synchronized (HandleTable.LOCK) {
            for (Kept shared : original == null ? List.<Kept>of() : original.allKept()) {
                kept = kept != null ? kept : new ArrayList<>();
                shared.keepers++;
                kept.add(shared);
            }
        }
    }

    /** Never lets go of what it keeps now, because that has gone where Ferrule cannot follow. */
    public void keepForEver() {
        synchronized (HandleTable.LOCK) {
            allKept().forEach(shared -> shared.keepers++);
        }
    }

    private List<Kept> allKept() {
        List<Kept> all = new ArrayList<>(kept == null ? List.of() : kept);
        for (Resource child : copy(children)) {
            if (child.adoptedBy != null) {
                all.addAll(child.allKept());
            }
        }
        return all;
    }

    private static void letGo(Kept old) {
        if (--old.keepers == 0) {
            old.release.run();
        }
    }

    /** Refuses each further use but the release, because something that it needs is gone. */
    public void spoil(String reason) {
        synchronized (HandleTable.LOCK) {
            if (!isReleased()) {
                HandleTable.refuse(this, reason);
                for (Resource dependent : copy(dependents)) {
                    dependent.spoil("needs a " + kind + " that " + reason);
                }
            }
        }
    }

    /** Ends the lives of its children, as resetting a pool does. */
    public void releaseChildren(String function) {
        synchronized (HandleTable.LOCK) {
            endChildren(function, "was released when " + function + " emptied its " + kind + ". Make a new one.");
            finishChildren();
        }
    }

    /** Ends the lives of the objects that the program has borrowed from it. */
    public void recallBorrowed(String function) {
        if (children != null) {
            synchronized (HandleTable.LOCK) {
                for (Resource child : copy(children)) {
                    if (child.lentBy != null) {
                        child.expire(function, "was taken back by " + function + ". Get it again after that call.");
                    }
                }
            }
        }
    }

    /** Ends its life, though no call has released it. The cause reads on from "it". */
    public void expire(String function, String cause) {
        synchronized (HandleTable.LOCK) {
            if (!isReleased()) {
                end(function, cause);
                finish(this);
            }
        }
    }

    /** Ends its life and its children's. The cause reads on from "it". */
    void end(String function, @Nullable String cause) {
        releasedBy = function;
        HandleTable.released(this, cause);
        setParent(null);
        setAdopter(null);
        dropDependencies();
        recall(function);
        if (Debug.ON) {
            Debug.closed(this);
        }
        kill();
        if (children != null) {
            endChildren(function, diedWith(this, function));
        }
        for (Resource dependent : copy(dependents)) {
            dependent.spoil(
                    "needs a " + kind + " that " + function + " has released. Make that call after the last use.");
        }
        dependents = null;
    }

    /** All that {@link #end} comes to for one that was never {@link #exposed}. */
    void endAlone(String function) {
        releasedBy = function;
        generation = GENERATION_STEP;
        HandleTable.released(this, null);
        makeDormant();
    }

    private void makeDormant() {
        recycler = Thread.currentThread().threadId();
        RECYCLING.lazySet(this, DORMANT);
    }

    /** Says that C has made another object with no ties at this released one's value. False if that needs the lock. */
    boolean revive() {
        if (recycling != DORMANT || recycler != Thread.currentThread().threadId()) {
            return false;
        }
        usesSinceRevival = 0;
        RECYCLING.lazySet(this, REVIVED);
        return true;
    }

    /** Undoes {@link #revive}. False if the release needs the lock. */
    boolean releaseAgain(String function) {
        if (!isRevived()) {
            return false;
        }
        if (releasedBy != function) { // spares the collector's write barrier
            releasedBy = function;
        }
        releasedAgain = true;
        makeDormant();
        return true;
    }

    boolean isRecyclable() {
        return recycling != SETTLED;
    }

    boolean isRevived() {
        return recycling == REVIVED;
    }

    /** Returns whether it was alive. */
    boolean stopRecycling() {
        return RECYCLING.getAndSet(this, SETTLED) == REVIVED;
    }

    private static String diedWith(Resource parent, String function) {
        return "died with its " + parent.kind + ", which " + function
                + " has released. Make that call after the last use.";
    }

    private void endChildren(String function, String cause) {
        // Set aside, so that they stay listed for finishChildren as each one leaves its parent.
        Set<Resource> all = children == null ? Set.of() : children;
        children = null;
        for (Resource child : all) {
            Resource owner = child.adopter;
            if (owner != null && owner != this) {
                owner.robbed = true;
                owner.spoil("owns a " + child.kind + " that died with its " + kind + " in " + function
                        + ". Release it before that call.");
            }
            if (!child.isReleased()) {
                child.end(function, cause);
            }
        }
        children = all.isEmpty() ? null : all;
    }

    private static List<Resource> copy(@Nullable Set<Resource> resources) {
        return resources == null ? List.of() : List.copyOf(resources);
    }

    /** Lets go of what a released object kept. Call it after C's destructor, which may still need those. */
    public static void finish(@Nullable Resource released) {
        if (released != null && (released.kept != null || released.children != null)) {
            synchronized (HandleTable.LOCK) {
                released.finishChildren();
                List<Kept> all = released.kept == null ? List.of() : released.kept;
                released.kept = null;
                all.forEach(Resource::letGo);
            }
        }
    }

    private void finishChildren() {
        Set<Resource> all = children == null ? Set.of() : children;
        children = null;
        all.forEach(Resource::finish);
    }

    @Override
    String causeOfDeath() {
        String cause = refusal;
        return cause != null && !cause.isEmpty()
                ? cause
                : "was released by " + releasedBy + ". Make that call once, after the last use.";
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw cannotFree(view, "C owns it. Release it with its API's own function.");
    }
}
