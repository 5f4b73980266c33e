package dev.ferrule.internal.binding;

import static dev.ferrule.internal.memory.Views.ACCESS;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Stack;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.system.Pointer;

/**
 * Lists of structs of many types, each of which starts with a 32-bit tag and a pointer to the next. A binding that has
 * them gets a generated subclass, which knows the tags.
 *
 * <p>Two things are noted in the links of a chained struct. The extent of its next pointer is {@link #OWN} if the program
 * set it, and otherwise the address of the struct whose chain it joined. A wrong tag has a link too, whose extent is the
 * right one.
 */
public abstract class Chain {
    private static final int NEXT = Long.BYTES;
    private static final long OWN = Link.UNKNOWN_EXTENT;

    /** Makes the value in the link of a wrong tag something other than NULL. */
    private static final long WRONG_TAG = 1L << Integer.SIZE;

    /** More structs than any API can chain, so only a loop is longer. */
    private static final int LONGEST = 4096;

    private final String tagName;
    private final String nextName;

    protected Chain(String tagName, String nextName) {
        this.tagName = tagName;
        this.nextName = nextName;
    }

    /** Calls the {@code check} of the struct type that has this tag, if it has members to check. */
    protected abstract void checkMembers(int tag, Owner holder, long struct, int mode, Domain domain);

    /** Checks a struct's tag, which it fills in if need be, and then all that is chained to it. */
    public final void check(Owner holder, long struct, int tag, int mode, Domain domain, String type) {
        if ((mode & Reach.CHAINED) == 0) {
            if (Raw.getInt(struct, 0) != tag) {
                fillOrRefuse(struct, tag, type);
            }
            checkRest(holder, struct, mode, domain, type);
        }
    }

    /** The same for a struct that may have any tag. */
    public final void checkRest(Owner holder, long struct, int mode, Domain domain, String type) {
        if (Raw.getLong(struct, NEXT) != 0) {
            walk(holder, struct, mode | Reach.CHAINED, domain, type);
        }
    }

    private void fillOrRefuse(long struct, int tag, String type) {
        if (Raw.getInt(struct, 0) != 0) {
            throw wrongTag(type + "." + tagName, Raw.getInt(struct, 0), tag);
        }
        Raw.putInt(struct, 0, tag);
    }

    private IllegalArgumentException wrongTag(String member, int found, long tag) {
        return new IllegalArgumentException(member + " is " + found + ", but must be " + tag + " for its type, or C"
                + " takes it for another struct. Set it with " + tagName + "$Default().");
    }

    private void walk(Owner rootHolder, long root, int mode, Domain domain, String type) {
        Owner holder = rootHolder;
        long struct = root;
        long milestone = root;
        for (int steps = 1; ; steps++) {
            long next = Raw.getLong(struct, NEXT);
            if (next == 0) {
                return;
            }
            Owner target = Links.reach(holder, struct + NEXT, next, 0);
            if (target == null) {
                throw Links.follow(holder, struct + NEXT, next, 0).refusal(nameOf(type, steps), 0);
            }
            if (next == milestone) {
                throw new IllegalArgumentException(
                        "The chain at " + nameOf(type, 1) + " is a loop, which C would follow"
                                + " for ever. Put each struct in it once, and end it with NULL.");
            }
            if (Integer.bitCount(steps) == 1) {
                milestone = next;
            }
            holder = target;
            struct = next;
            checkMembers(tagOfChained(holder, struct, type, steps), holder, struct, mode, domain);
        }
    }

    private int tagOfChained(Owner holder, long struct, String type, int steps) {
        int tag = Raw.getInt(struct, 0);
        Link wrong = Links.find(holder, struct, WRONG_TAG + tag);
        if (tag == 0 && wrong != null) {
            Raw.putInt(struct, 0, (int) wrong.extent());
            return (int) wrong.extent();
        }
        if (wrong != null) {
            throw wrongTag("The " + tagName + " at " + nameOf(type, steps), tag, wrong.extent());
        }
        if (tag == 0) {
            throw new IllegalArgumentException("The struct at " + nameOf(type, steps) + " has no " + tagName
                    + ", so C cannot tell what it is. Call " + tagName + "$Default() on it.");
        }
        return tag;
    }

    private String nameOf(String type, int steps) {
        return type + ("." + nextName).repeat(steps);
    }

    /** The struct with this tag in the chain that starts at a struct, or NULL. A dead one ends the search. */
    public static long find(Owner rootHolder, long root, int tag) {
        Owner holder = rootHolder;
        long struct = root;
        for (int steps = 0; steps < LONGEST; steps++) {
            long next = Raw.getLong(struct, NEXT);
            holder = next == 0 ? null : Links.reach(holder, struct + NEXT, next, 0);
            if (holder == null) {
                break;
            }
            if (Raw.getInt(next, 0) == tag) {
                return next;
            }
            struct = next;
        }
        return 0;
    }

    /** Writes a tag. A wrong one is refused only by a call, since the program may yet mend it. */
    public static void putTag(Pointer.Default holder, int value, int tag) {
        Members.putInt(holder, 0, value);
        if (value != tag) {
            noteWrongTag(ACCESS.owner(holder), ACCESS.writable(holder), value, tag);
        }
    }

    private static void noteWrongTag(Owner holder, long struct, int value, int tag) {
        Links.note(holder, struct, WRONG_TAG + value, tag, Unowned.INSTANCE, 0);
    }

    /** Sets the next pointer to a raw address, which is checked like a struct if it is on the thread's stack. */
    public static void putNext(Pointer.Default holder, long address) {
        if (address == 0) {
            Pointers.toAddress(holder, NEXT, 0);
        } else {
            long slot = ACCESS.writable(holder) + NEXT;
            Owner target = onThisStack(address, "The address for the chain");
            Links.point(ACCESS.owner(holder), slot, address, OWN, target, target.generation);
        }
    }

    /** Throws what {@link #putNext} would. */
    public static void checkNext(long address) {
        var _ = onThisStack(address, "The address for the chain");
    }

    /** The frame of the thread's stack that holds an address, or {@link Unowned} if it is elsewhere. */
    static Owner onThisStack(long address, String name) {
        Stack stack = Stack.ownIfAny();
        if (stack == null || !stack.holds(address)) {
            return Unowned.INSTANCE;
        }
        Owner frame = stack.frameAt(address);
        if (frame == null) {
            throw stack.frame.death(name + " points to memory that ");
        }
        return frame;
    }

    /**
     * Puts a struct at the front of a chain, unless it is in that chain already. The tail that was set on the struct
     * itself comes along. What it gained by joining another chain does not.
     */
    public static void add(Pointer.Default holder, Object struct, int tag) {
        Add.LATE.run(holder, struct, tag, 0);
    }

    private static void addApart(Owner rootOwner, long root, Owner owner, long added, int tag) {
        Slow.add(rootOwner, root, owner, added, tag);
    }

    private static void add(Owner rootOwner, long root, Owner owner, long added, int tag) {
        if (Raw.getLong(root, NEXT) != 0 || Raw.getLong(added, NEXT) != 0 || root == added) {
            if (contains(rootOwner, root, added)) {
                return;
            }
            join(rootOwner, root, owner, added);
        }
        int found = Raw.getInt(added, 0);
        if (found == 0) {
            Raw.putInt(added, 0, tag);
        } else if (found != tag) {
            noteWrongTag(owner, added, found, tag);
        }
        Links.point(rootOwner, root + NEXT, added, OWN, owner, owner.generation);
    }

    /** Whether a struct is the root or follows it. Only live links are followed, since the rest may lead anywhere. */
    private static boolean contains(Owner rootOwner, long root, long wanted) {
        Owner holder = rootOwner;
        long struct = root;
        for (int steps = 0; struct != wanted && steps < LONGEST; steps++) {
            long next = Raw.getLong(struct, NEXT);
            Link link = Links.find(holder, struct + NEXT, next);
            if (link == null || !link.isAlive() || link.target() instanceof Unowned) {
                return next == wanted && (link == null || link.isAlive());
            }
            holder = link.owner(0);
            struct = next;
        }
        return struct == wanted;
    }

    /** Hangs the root's present chain on the end of the added struct's own tail. */
    private static void join(Owner rootOwner, long root, Owner owner, long added) {
        long rest = Raw.getLong(root, NEXT);
        Owner holder = owner;
        long last = added;
        for (int steps = 0; steps < LONGEST; steps++) {
            Link link = Links.find(holder, last + NEXT, Raw.getLong(last, NEXT));
            boolean own = link != null && (link.extent() == OWN || isBetween(link.extent(), added, last));
            if (link == null || !own || (link.isAlive() && contains(rootOwner, root, link.address()))) {
                break;
            }
            if (!link.isAlive()) {
                throw link.refusal("The tail of the struct to chain", 0);
            }
            if (link.target() instanceof Unowned) {
                if (rest == 0) {
                    return;
                }
                throw new IllegalArgumentException("The struct to chain has a tail that was set by its address, so"
                        + " Ferrule cannot hang the rest of the chain on it. Chain this struct first, or set its tail"
                        + " with the struct itself.");
            }
            holder = link.owner(0);
            last = link.address();
        }
        Link link = Links.find(rootOwner, root + NEXT, rest);
        if (rest == 0 || rest == added) {
            // The second is a dead struct whose place the added one has taken.
            Links.pointRaw(holder, last + NEXT, 0);
        } else if (link == null) {
            Links.point(holder, last + NEXT, rest, root, Unowned.INSTANCE, 0);
        } else {
            long joined = link.extent() == OWN ? root : link.extent();
            Links.point(holder, last + NEXT, rest, joined, link.target(), link.generation());
        }
    }

    private static boolean isBetween(long wanted, long first, long last) {
        long struct = first;
        while (struct != wanted && struct != last) {
            struct = Raw.getLong(struct, NEXT);
        }
        return struct == wanted;
    }

    private static final class Add extends Late {
        static final Late LATE = new Add();

        @Override
        protected long apply(Object holder, Object struct, int tag, long none) {
            addApart(ACCESS.owner(holder), ACCESS.writable(holder), ACCESS.owner(struct), ACCESS.writable(struct), tag);
            return 0;
        }
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void add(Owner rootOwner, long root, Owner owner, long added, int tag) {
            Chain.add(rootOwner, root, owner, added, tag);
        }
    }
}
