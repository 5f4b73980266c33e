package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.raw.Raw;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/**
 * Writes, follows and copies pointers, and keeps their links right. A slot is the address of a pointer, its holder is
 * the owner of that memory, and its link says whose memory the pointer leads to, and how much of it there is.
 */
@SuppressWarnings({"ReferenceEquality", "NonFinalStaticField"}) // an owner is its identity; see Apart
public final class Links {
    private static Apart writeSlowly = new Write();
    private static Apart eraseSlowly = new Erase();
    private static Apart reachSlowly = new Reach();

    private Links() {}

    /** Writes a pointer to a live target, and its link. */
    public static void point(Owner holder, long slot, long value, long extent, Object target, int generation) {
        note(holder, slot, value, extent, target, generation);
        Raw.putLong(slot, 0, value);
        Reference.reachabilityFence(holder);
    }

    /** Writes the link alone. */
    public static void note(Owner holder, long slot, long value, long extent, Object target, int generation) {
        LinkPage page = holder.links;
        // A frame usually finds its last life's target in place, which spares the collector's write barrier.
        if (page != null && page.covers(slot) && page.targets[page.indexOf(slot)] == target) {
            page.write(page.indexOf(slot), value, LinkPage.stamp(holder.generation, generation), extent);
        } else {
            writeSlowly.call(holder, target, slot, value, extent, generation);
        }
    }

    private static void write(Owner holder, long slot, long value, long extent, Object target, int generation) {
        LinkPage page = pageOf(holder, slot, true);
        if (page == null) {
            RawWrites.note(slot, value);
            return;
        }
        Object kept = target;
        if (target instanceof Container || !(target instanceof Owner)) {
            if (holder instanceof Frame frame) {
                frame.noteCollectedTarget();
            } else if (holder instanceof Container container) {
                kept = container.toKeep(target);
            }
        }
        int index = page.indexOf(slot);
        page.targets[index] = kept;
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
            eraseSlowly.call(holder, holder, slot, Long.BYTES, 0, 0);
        }
        Raw.putLong(slot, 0, value);
        Reference.reachabilityFence(holder);
    }

    /** Drops the links of memory that is overwritten whole. */
    public static void erase(Owner holder, long start, long bytes) {
        if (holder.links != null) {
            eraseSlowly.call(holder, holder, start, bytes, 0, 0);
        }
    }

    private static void eraseEach(Owner holder, long start, long bytes) {
        for (long slot = start; slot + Long.BYTES <= start + bytes; slot += Long.BYTES) {
            LinkPage page = pageOf(holder, slot, false);
            if (page != null) {
                page.erase(page.indexOf(slot));
            }
        }
    }

    /** Drops the dead links of an array that C may overwrite, perhaps with the very same addresses. */
    public static void eraseDead(Owner holder, long array, int count) {
        for (long i = 0; i < count && holder.links != null; i++) {
            long slot = array + i * Long.BYTES;
            LinkPage page = pageOf(holder, slot, false);
            int index = page == null ? 0 : page.indexOf(slot);
            Object target = page == null ? null : page.targets[index];
            if (page != null && target != null && !Link.isAlive(target, page.targetGeneration(index))) {
                page.erase(index);
            }
        }
    }

    /**
     * The owner of a pointer's target, where that is quick to tell and it has this many live, writable bytes. Otherwise
     * null, and {@link #follow} has the answer.
     */
    public static @Nullable Owner quickOwner(Owner holder, long slot, long value, long bytes) {
        LinkPage page = holder.links;
        if (page == null) {
            return holder.ownerOfUnlinked();
        }
        if (!page.covers(slot)) {
            return null;
        }
        int index = page.indexOf(slot);
        return page.targets[index] instanceof Owner target
                        && page.extent(index) >= bytes
                        && page.stamp(index) == LinkPage.stamp(holder.generation, target.generation)
                        && page.value(index) == value
                ? target
                : null;
    }

    /** The owner whose links say what a pointer's target points to, or null unless it has this many live bytes. */
    public static @Nullable Owner reach(Owner holder, long slot, long value, long bytes) {
        Owner target = quickOwner(holder, slot, value, bytes);
        return target != null ? target : (Owner) reachSlowly.call(holder, holder, slot, value, bytes, 0);
    }

    private static @Nullable Owner reachOnAnyPage(Owner holder, long slot, long value, long bytes) {
        LinkPage page = pageWithLink(holder, slot, value);
        Object target = page == null ? null : page.targets[page.indexOf(slot)];
        if (page == null || target == null) {
            return holder.ownerOfUnlinked();
        }
        int index = page.indexOf(slot);
        if (Link.isAlive(target, page.targetGeneration(index)) && page.extent(index) >= bytes) {
            return target instanceof Owner owner ? owner : Unowned.INSTANCE;
        }
        return RawWrites.mayHave(slot, value) ? Unowned.INSTANCE : null;
    }

    /** What a pointer leads to, for a caller that wants this many bytes of it. The link may not serve them. */
    public static Link follow(Owner holder, long slot, long value, long bytes) {
        Link link = find(holder, slot, value);
        if (link != null && (link.serves(bytes) || !RawWrites.mayHave(slot, value))) {
            return link;
        }
        Owner owner = Loan.lenderOf(value, bytes, holder.ownerOfUnlinked());
        return new Link(value, Link.UNKNOWN_EXTENT, owner, owner.generation);
    }

    /** The link that a slot was given for this value, if any. */
    public static @Nullable Link find(Owner holder, long slot, long value) {
        LinkPage page = pageWithLink(holder, slot, value);
        Object target = page == null ? null : targetAt(holder, page, page.indexOf(slot));
        if (page == null || target == null) {
            return null;
        }
        int index = page.indexOf(slot);
        return new Link(value, page.extent(index), target, page.targetGeneration(index));
    }

    private static @Nullable Object targetAt(Owner holder, LinkPage page, int index) {
        Object target = page.targets[index];
        return target != null && holder instanceof Container container ? container.fromKept(target) : target;
    }

    private static @Nullable LinkPage pageWithLink(Owner holder, long slot, long value) {
        LinkPage page = holder.links == null ? null : pageOf(holder, slot, false);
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

    /** Copies memory, which may overlap, and its links with it. */
    public static void copy(Owner source, long from, Owner destination, long to, long bytes) {
        if (source.links != null || destination.links != null) {
            Copy.slowly.call(source, destination, from, to, bytes, 0);
        }
        Raw.copy(from, to, bytes);
        Reference.reachabilityFence(source);
        Reference.reachabilityFence(destination);
    }

    private static void copyLinks(Owner source, long from, Owner destination, long to, long bytes) {
        long slots = bytes / Long.BYTES;
        for (long step = 0; step < slots; step++) {
            long offset = (to <= from ? step : slots - 1 - step) * Long.BYTES;
            LinkPage page = source.links == null ? null : pageOf(source, from + offset, false);
            int index = page == null ? 0 : page.indexOf(from + offset);
            Object target = page != null && page.isFrom(index, source) ? targetAt(source, page, index) : null;
            if (page != null && target != null && !RawWrites.mayHave(from + offset, page.value(index))) {
                write(
                        destination,
                        to + offset,
                        page.value(index),
                        page.extent(index),
                        target,
                        page.targetGeneration(index));
            } else if (destination.links != null) {
                eraseEach(destination, to + offset, Long.BYTES);
            }
        }
    }

    private static final class Write extends Apart {
        @Override
        protected @Nullable Object perform(
                Object holder, Object target, long slot, long value, long extent, int generation) {
            write((Owner) holder, slot, value, extent, target, generation);
            return null;
        }
    }

    private static final class Erase extends Apart {
        @Override
        protected @Nullable Object perform(Object holder, Object unused, long start, long bytes, long none, int nil) {
            eraseEach((Owner) holder, start, bytes);
            return null;
        }
    }

    private static final class Reach extends Apart {
        @Override
        protected @Nullable Object perform(Object holder, Object unused, long slot, long value, long bytes, int none) {
            return reachOnAnyPage((Owner) holder, slot, value, bytes);
        }
    }

    private static final class Copy extends Apart {
        static Apart slowly = new Copy();

        @Override
        protected @Nullable Object perform(
                Object source, Object destination, long from, long to, long bytes, int none) {
            copyLinks((Owner) source, from, (Owner) destination, to, bytes);
            return null;
        }
    }
}
