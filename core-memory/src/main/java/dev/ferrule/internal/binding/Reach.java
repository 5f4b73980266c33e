package dev.ferrule.internal.binding;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Invocation;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;

/**
 * The checks of what a call can reach through a struct. Each generated struct has a {@code check} method that calls these
 * for its members, and then for the structs that they lead to.
 */
public final class Reach {
    /** A mode of a walk: C reads the struct. */
    public static final int INPUT = Use.IN;

    /** C fills the struct in, so what it lacks is no fault. */
    public static final int OUTPUT = Use.OUT;

    /** The struct was reached along a {@link Chain}, which sees to its tag and to the rest of that chain. */
    public static final int CHAINED = 2;

    /** The bits from here up are a binding's own, by which a struct tells its targets which of their members are read. */
    public static final int FIRST_CONTEXT_BIT = 1 << 8;

    /** Where a mode says which member of a union is in use. */
    private static final int ARM_SHIFT = 4;

    private static final int ARM_BITS = FIRST_CONTEXT_BIT - (1 << ARM_SHIFT);

    private Reach() {}

    /** The mode for a struct that lies in, or is pointed to by, one with this mode. */
    public static int inner(int mode) {
        return mode & ~(CHAINED | ARM_BITS);
    }

    public static boolean has(int mode, int contextBit) {
        return (mode & contextBit) != 0;
    }

    /** The context that tells a union which of its members, from 1 to 15, is in use. It goes no deeper. */
    public static int arm(int number) {
        return number << ARM_SHIFT;
    }

    public static boolean isArm(int mode, int number) {
        return (mode & ARM_BITS) == arm(number);
    }

    /**
     * Checks that a pointer other than NULL leads to this many live bytes.
     *
     * @return the owner of those
     */
    public static Owner target(Owner holder, long slot, long value, long bytes, String name) {
        Owner target = Links.reach(holder, slot, value, bytes);
        if (target == null) {
            throw Links.follow(holder, slot, value, bytes).refusal(name, bytes);
        }
        return target;
    }

    /** The size of an array, or more than any memory has if that overflows. */
    public static long bytes(long count, int itemSize) {
        return count >>> Integer.SIZE == 0
                ? count * itemSize
                : count < 0 || count > Long.MAX_VALUE / itemSize ? Long.MAX_VALUE : count * itemSize;
    }

    /** Refuses a NULL that C would read. */
    public static void missing(int mode, String name) {
        if ((mode & OUTPUT) == 0) {
            throw Checks.missing(name);
        }
    }

    /** Checks a pointer to something that has no pointers itself. */
    public static void optional(Owner holder, long slot, long bytes, String name) {
        long value = Raw.getLong(slot, 0);
        if (value != 0) {
            var _ = target(holder, slot, value, bytes, name);
        }
    }

    public static void required(Owner holder, long slot, long bytes, int mode, String name) {
        long value = Raw.getLong(slot, 0);
        if (value != 0) {
            var _ = target(holder, slot, value, bytes, name);
        } else {
            missing(mode, name);
        }
    }

    /** Checks one element of an array of pointers, and returns the owner of its target. */
    public static Owner element(Owner holder, long array, long index, String name) {
        long slot = array + index * Long.BYTES;
        long value = Raw.getLong(slot, 0);
        Owner target = Links.reach(holder, slot, value, 0);
        if (target == null) {
            throw Links.follow(holder, slot, value, 0).refusal(name + "[" + index + "]", 0);
        }
        return target;
    }

    /** Refuses an array of pointers that has a dead one among them. */
    public static void elements(Owner holder, long array, long count, String name) {
        for (long i = 0; i < count && holder.hasLinks(); i++) {
            var _ = element(holder, array, i, name);
        }
    }

    /** The same for an array of C strings, each of which must also end. */
    public static void texts(Owner holder, long array, long count, String name) {
        elements(holder, array, count, name);
        for (long i = 0; i < count && holder.hasLinks(); i++) {
            long slot = array + i * Long.BYTES;
            Link link = Links.follow(holder, slot, Raw.getLong(slot), 0);
            // A view of a C string leaves out its NUL, which is then the very next byte.
            if (link.extent() > 0
                    && link.extent() < Integer.MAX_VALUE
                    && link.textLength(Text.UTF8) == link.extent()
                    && Raw.getByte(link.address() + link.extent()) != 0) {
                throw Args.unterminated(name + "[" + i + "]");
            }
        }
    }

    /** Refuses an array of pointers or handles that has a NULL among them. */
    public static void full(long array, long count, String name) {
        for (long i = 0; i < count; i++) {
            if (Raw.getLong(array + i * Long.BYTES) == 0) {
                throw new NullPointerException(name + "[" + i + "] is NULL, but all " + count + " are required."
                        + " If the buffer was only partly filled, flip() it instead of rewinding it.");
            }
        }
    }

    /** Refuses an array that has a dead handle in it. */
    public static void handles(String kind, Domain domain, long array, long count, String name) {
        HandleTable.checkEachApart(kind, domain, array, count, name);
    }

    /** Checks the struct whose address a callback returns to C, and gives its owner. */
    public static Owner returned(Invocation call, long address, String name) {
        if (address == 0) {
            throw new NullPointerException(name + " returned NULL, which C would read. To report a failure, return a"
                    + " result that says so, or throw.");
        }
        Link link = call.exposedAt(address);
        if (link != null && !link.isAlive()) {
            throw link.refusal("The result of " + name, 0);
        }
        return link != null ? link.owner(0) : Chain.onThisStack(address, "The result of " + name);
    }
}
