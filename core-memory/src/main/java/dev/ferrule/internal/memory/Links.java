package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/**
 * Writes and follows pointers, and keeps their links right. A slot is the address of a pointer, its holder is the owner of
 * that memory, and its link says whose memory the pointer leads to, and how much of it there is.
 *
 * <p>Most pointers stay within one frame, and cannot outlive their target. Those are written inline, with a link only if
 * their extent matters. All others go {@link Apart}.
 */
@SuppressWarnings("ReferenceEquality") // an owner is its identity
public final class Links {
    private Links() {}

    /**
     * Writes a pointer to a live target, and its link.
     *
     * @param use with {@link Use#SELF_SIZED}, the link may be left out
     */
    public static void point(Owner holder, long slot, long value, long extent, Object target, int generation, int use) {
        if (target != holder || generation != holder.generation || !noteWithinFrame(holder, slot, value, extent, use)) {
            noteApart(holder, slot, value, extent, target, generation);
        }
        Raw.putLong(slot, 0, value);
        Reference.reachabilityFence(holder);
    }

    public static void point(Owner holder, long slot, long value, long extent, Object target, int generation) {
        point(holder, slot, value, extent, target, generation, Use.IN);
    }

    /** The same for an NIO buffer. If that is dead, this writes nothing and returns false. */
    public static boolean pointToBuffer(Owner holder, long slot, MemorySegment buffer, long extent, int use) {
        long value = buffer.address();
        if (holder.token != buffer.scope()
                || buffer.isReadOnly()
                || !noteWithinFrame(holder, slot, value, extent, use)) {
            int access = buffer.isReadOnly() ? Owner.READ_ONLY : 0;
            if (!noteBufferApart(holder, slot, value, extent, buffer.scope(), access)) {
                return false;
            }
        }
        Raw.putLong(slot, 0, value);
        Reference.reachabilityFence(holder);
        return true;
    }

    private static boolean noteWithinFrame(Owner holder, long slot, long value, long extent, int use) {
        if (!(holder instanceof Frame frame)) {
            return false;
        }
        if ((use & Use.SELF_SIZED) != 0 && !frame.linksOutward) {
            return true;
        }
        LinkPage page = frame.links;
        if (page == null || !page.covers(slot)) {
            return false;
        }
        page.write(page.indexOf(slot), value, LinkPage.stamp(frame.generation, LinkPage.WITHIN_FRAME), extent);
        return true;
    }

    /** Writes the link alone. */
    public static void note(Owner holder, long slot, long value, long extent, Object target, int generation) {
        LinkPage page = pageOf(holder, slot, true);
        if (page == null) {
            RawWrites.note(slot, value);
            return;
        }
        Object kept = target;
        if (holder instanceof Frame frame) {
            frame.noteTarget(slot, target);
        } else if (holder instanceof Container container) {
            kept = container.toKeep(target);
        }
        int index = page.indexOf(slot);
        // A frame often finds its last life's target in place, which spares the collector's write barrier.
        if (page.targets[index] != kept) {
            page.targets[index] = kept;
        }
        page.write(index, value, LinkPage.stamp(holder.generation, generation), extent);
    }

    /** Writes an address that nothing is known about, and drops the slot's link. */
    public static void pointRaw(Owner holder, long slot, long value) {
        LinkPage page = holder.links;
        if (page == null) {
            if (holder == Unowned.INSTANCE) {
                RawWrites.note(slot, value);
            }
        } else if (page.covers(slot)) {
            page.erase(page.indexOf(slot));
        } else {
            erase(holder, slot, Long.BYTES);
        }
        Raw.putLong(slot, 0, value);
        Reference.reachabilityFence(holder);
    }

    /** Drops the links of memory that is overwritten whole. */
    public static void erase(Owner holder, long start, long bytes) {
        if (holder.links != null) {
            eraseApart(holder, start, bytes, false);
        }
    }

    /** Drops the dead links of an array that C may overwrite, perhaps with the very same addresses. */
    public static void eraseDead(Owner holder, long array, int count) {
        if (holder.mayHaveDeadLinks()) {
            eraseApart(holder, array, (long) count * Long.BYTES, true);
        }
    }

    /**
     * The owner of a pointer's target, where that is quick to tell and it has this many live, writable bytes. Otherwise
     * null, and {@link #follow} has the answer.
     */
    public static @Nullable Owner quickOwner(Owner holder, long slot, long value, long bytes) {
        LinkPage page = holder.links;
        if (page != null) {
            if (!page.covers(slot)) {
                return null;
            }
            int index = page.indexOf(slot);
            if (page.value(index) == value && page.isFrom(index, holder)) {
                int generation = page.targetGeneration(index);
                if (page.extent(index) < bytes) {
                    return null;
                }
                if (generation == LinkPage.WITHIN_FRAME) {
                    return holder;
                }
                return page.targets[index] instanceof Owner target && target.generation == generation ? target : null;
            }
        }
        return holder instanceof Frame frame
                ? (frame.surelyHolds(value) ? frame : null)
                : holder.ownerOfUnlinked(value);
    }

    /** The owner whose links say what a pointer's target points to, or null unless it has this many live bytes. */
    public static @Nullable Owner reach(Owner holder, long slot, long value, long bytes) {
        Owner target = quickOwner(holder, slot, value, bytes);
        return target != null ? target : reachApart(holder, slot, value, bytes);
    }

    /** What a pointer leads to, for a caller that wants this many bytes of it. The link may not serve them. */
    public static Link follow(Owner holder, long slot, long value, long bytes) {
        Link link = find(holder, slot, value);
        if (link != null && (link.serves(bytes) || !RawWrites.mayHave(slot, value))) {
            return link;
        }
        Owner owner = Loan.lenderOf(value, bytes, holder.ownerOfUnlinked(value));
        return new Link(value, Link.UNKNOWN_EXTENT, owner, owner.generation);
    }

    /** The link that a slot was given for this value, if any. */
    public static @Nullable Link find(Owner holder, long slot, long value) {
        LinkPage page = pageWithLink(holder, slot, value);
        if (page == null) {
            return null;
        }
        int index = page.indexOf(slot);
        Object target = page.target(index, holder);
        return new Link(
                value,
                page.extent(index),
                holder instanceof Container container ? container.fromKept(target) : target,
                page.generation(index, holder));
    }

    /** Gives a copy of a pointer the link of the original. */
    static void copy(Owner source, long from, Owner destination, long to, long value) {
        Link link = find(source, from, value);
        if (link != null && !RawWrites.mayHave(from, value)) {
            note(destination, to, value, link.extent(), link.target(), link.generation());
        } else if (source.ownerOfUnlinked(value) == source && source != Unowned.INSTANCE) {
            note(destination, to, value, Link.UNKNOWN_EXTENT, source, source.generation);
        } else {
            erase(destination, to, Long.BYTES);
        }
    }

    private static @Nullable LinkPage pageWithLink(Owner holder, long slot, long value) {
        LinkPage page = holder.links == null || value == 0 ? null : pageOf(holder, slot, false);
        return page != null && page.value(page.indexOf(slot)) == value && page.isFrom(page.indexOf(slot), holder)
                ? page
                : null;
    }

    private static @Nullable LinkPage pageOf(Owner holder, long slot, boolean create) {
        LinkPage page = holder.links;
        if (page == null || !page.covers(slot)) {
            page = holder.page(slot, create);
            if (page != null) {
                holder.links = page;
            }
        }
        return page;
    }

    private static void noteApart(Owner holder, long slot, long value, long extent, Object target, int generation) {
        Slow.note(holder, slot, value, extent, target, generation);
    }

    private static boolean noteBufferApart(
            Owner holder, long slot, long value, long extent, MemorySegment.Scope scope, int access) {
        return Slow.noteBuffer(holder, slot, value, extent, scope, access);
    }

    private static void eraseApart(Owner holder, long start, long bytes, boolean onlyDead) {
        Slow.erase(holder, start, bytes, onlyDead);
    }

    private static @Nullable Owner reachApart(Owner holder, long slot, long value, long bytes) {
        return Slow.reach(holder, slot, value, bytes);
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void note(Owner holder, long slot, long value, long extent, Object target, int generation) {
            Links.note(holder, slot, value, extent, target, generation);
        }

        static boolean noteBuffer(
                Owner holder, long slot, long value, long extent, MemorySegment.Scope scope, int access) {
            Object target = NioOwners.find(scope, value);
            if (target != null) {
                Links.note(
                        holder,
                        slot,
                        value,
                        extent,
                        target,
                        (target instanceof Owner owner ? owner.generation : 0) | access);
            }
            return target != null;
        }

        static void erase(Owner holder, long start, long bytes, boolean onlyDead) {
            for (long slot = start; slot + Long.BYTES <= start + bytes; slot += Long.BYTES) {
                LinkPage page = pageOf(holder, slot, false);
                if (page != null && !(onlyDead && page.isAlive(page.indexOf(slot), holder))) {
                    page.erase(page.indexOf(slot));
                }
            }
        }

        static @Nullable Owner reach(Owner holder, long slot, long value, long bytes) {
            LinkPage page = pageWithLink(holder, slot, value);
            if (page == null) {
                return holder.ownerOfUnlinked(value);
            }
            int index = page.indexOf(slot);
            if (page.isAlive(index, holder) && page.extent(index) >= bytes) {
                return page.target(index, holder) instanceof Owner target ? target : Unowned.INSTANCE;
            }
            return RawWrites.mayHave(slot, value) ? Unowned.INSTANCE : null;
        }
    }
}
