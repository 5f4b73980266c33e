package dev.ferrule.internal.memory;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One of C's objects, from its creation to its release. A Java object that wraps the handle has this as its owner. All
 * changes are made under {@link HandleTable}'s lock.
 */
public final class Resource extends Owner {
    final String kind;
    final Domain domain;
    final long value;

    /** The references that the program holds, or how many live objects have this value. */
    int count = 1;

    /** Why it may not be used, if it may not. Reads on from "it". */
    volatile @Nullable String refusal;

    /** The function that handed it to its parent, which alone may now release it. */
    @Nullable
    String adoptedBy;

    /** Whether {@link HandleTable} still has it. */
    boolean listed = true;

    /** For its binding, such as the size of a block of memory. */
    public volatile @Nullable Object detail;

    private @Nullable String releasedBy;
    private @Nullable Resource parent;
    private @Nullable Set<Resource> children;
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

    /** Makes it die with another object, or with none. */
    public void setParent(@Nullable Resource newParent) {
        synchronized (HandleTable.LOCK) {
            if (parent != null && parent.children != null) {
                parent.children.remove(this);
            }
            parent = isReleased() || newParent == null || newParent.isReleased() ? null : newParent;
            if (parent != null) {
                if (parent.children == null) {
                    parent.children = new HashSet<>();
                }
                parent.children.add(this);
            }
        }
    }

    /** Says that another object now owns this one: it stays usable while that lives, but may not be released. */
    public void adopt(Resource adopter, String function) {
        synchronized (HandleTable.LOCK) {
            adoptedBy = function;
            setParent(adopter);
            if (Debug.ON) {
                Debug.closed(this);
            }
        }
    }

    /** Undoes {@link #adopt}. */
    public void disown(@Nullable Resource newParent) {
        synchronized (HandleTable.LOCK) {
            adoptedBy = null;
            setParent(newParent);
        }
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

    /** Keeps what another object keeps now, as a clone or a child of it does. */
    public void shareKept(@Nullable Resource original) {
        synchronized (HandleTable.LOCK) {
            if (original != null && original.kept != null) {
                kept = kept != null ? kept : new ArrayList<>();
                for (Kept shared : List.copyOf(original.kept)) {
                    shared.keepers++;
                    kept.add(shared);
                }
            }
        }
    }

    private static void letGo(Kept old) {
        if (--old.keepers == 0) {
            old.release.run();
        }
    }

    /** Refuses each further use but the release, because memory that it needs is gone. */
    public void spoil(String reason) {
        synchronized (HandleTable.LOCK) {
            if (!isReleased()) {
                HandleTable.refuse(this, reason);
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

    /** Ends its life and its children's. The cause reads on from "it". */
    void end(String function, @Nullable String cause) {
        releasedBy = function;
        HandleTable.released(this, cause);
        if (parent != null && cause == null) {
            setParent(null);
        }
        recall(function);
        if (Debug.ON) {
            Debug.closed(this);
        }
        kill();
        if (children != null) {
            endChildren(function, diedWith(this, function));
        }
    }

    private static String diedWith(Resource parent, String function) {
        return "died with its " + parent.kind + ", which " + function
                + " has released. Make that call after the last use.";
    }

    private void endChildren(String function, String cause) {
        for (Resource child : children == null ? Set.<Resource>of() : children) {
            if (!child.isReleased()) {
                child.end(function, cause);
            }
        }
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
        for (Resource child : all) {
            child.parent = null;
            finish(child);
        }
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
