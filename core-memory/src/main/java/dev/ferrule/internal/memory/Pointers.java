package dev.ferrule.internal.memory;

import dev.ferrule.internal.Apart;
import dev.ferrule.internal.Raw;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** Stores, follows and copies pointer members, and keeps their records right. A slot is a member's address. */
@SuppressWarnings("ReferenceEquality") // an owner is its identity
public final class Pointers {
    private Pointers() {}

    /** Stores an address that nothing is known about. */
    public static void storeRaw(Owner holder, long slot, long address) {
        Records records = holder.records;
        if (records != null) {
            Apart.run(() -> records.erase(slot));
        }
        Raw.putLong(slot, 0, address);
        Reference.reachabilityFence(holder);
    }

    /** Stores a pointer to a live view. */
    public static void store(Owner holder, long slot, long address, long bytes, Owner target, int generation) {
        if (needsRecord(holder, target, generation, null)) {
            Apart.run(() -> record(holder, slot, new Link(address, bytes, target, generation, null)));
        } else {
            storeRaw(holder, slot, address);
        }
    }

    /** Stores a pointer to a direct buffer's position, which is at the given address. */
    public static void store(Owner holder, long base, int offset, long address, Buffer buffer) {
        if (holder == Unowned.INSTANCE || staysOnTheStack(holder, address)) {
            Raw.putLong(base, offset, address);
            Reference.reachabilityFence(holder);
            return;
        }
        long slot = base + offset;
        // Taken apart, so that the buffer does not escape.
        MemorySegment remaining = MemorySegment.ofBuffer(buffer);
        Class<?> type = buffer.getClass();
        MemorySegment.Scope scope = remaining.scope();
        int position = buffer.position();
        int capacity = buffer.capacity();
        int access = remaining.isReadOnly() ? Owner.READ_ONLY : 0;
        Apart.run(
                () -> store(holder, slot, address, new BufferFacts(type, scope, address, position, capacity), access));
    }

    private static boolean staysOnTheStack(Owner holder, long address) {
        return !Debug.ON && holder.records == null && holder instanceof Frame frame && frame.isOutlivedBy(address);
    }

    private static void store(Owner holder, long slot, long address, BufferFacts buffer, int access) {
        Owner known = BufferOwners.find(buffer, "point to");
        Owner target = known == null ? Unowned.INSTANCE : known;
        MemorySegment.Scope scope = known == null ? buffer.scope() : null;
        long bytes = buffer.bytes();
        int generation = target.generation | access;
        store(holder, slot, new Link(address, bytes, target, generation, scope));
    }

    /** Stores a pointer whose target may be dead, as a copy does. */
    public static void store(Owner holder, long slot, Link link) {
        if (needsRecord(holder, link.owner(), link.generation(), link.scope())) {
            record(holder, slot, link);
        } else {
            storeRaw(holder, slot, link.address());
        }
    }

    private static boolean needsRecord(
            Owner holder, Owner target, int generation, MemorySegment.@Nullable Scope scope) {
        if (holder == Unowned.INSTANCE) {
            return false;
        }
        // Debug mode checks counts against the targets' sizes, which only records know.
        return Debug.ON
                || scope != null
                || generation != target.generation
                || (target != Unowned.INSTANCE && !holder.pointsFreelyTo(target));
    }

    private static void record(Owner holder, long slot, Link link) {
        holder.openRecords().put(slot, link);
        Raw.putLong(slot, 0, link.address());
        Reference.reachabilityFence(holder);
    }

    /** What a member with the given value leads to, or null if nothing is known. */
    public static @Nullable Link follow(Owner holder, long slot, long value) {
        Records records = holder.records;
        Link recorded = records == null ? null : records.get(slot, value);
        return recorded != null ? recorded : holder.locate(value);
    }

    /** Copies one pointer member, with what is known of its target. */
    public static void copyPointer(Owner source, long from, Owner destination, long to) {
        long value = Raw.getLong(from, 0);
        Link link = follow(source, from, value);
        if (link == null) {
            storeRaw(destination, to, value);
        } else {
            store(destination, to, link);
        }
    }

    /** Copies elements, which may overlap, and applies the setter's rule to the pointers at the given offsets. */
    public static void copy(Owner source, long from, Owner destination, long to, long count, int size, int[] pointers) {
        if (pointers.length == 0
                || destination == Unowned.INSTANCE
                || (source == destination && source.records == null)) {
            Raw.copy(from, to, count * size);
        } else {
            @Nullable Link[] links = new Link[pointers.length];
            for (long step = 0; step < count; step++) {
                long offset = (to <= from ? step : count - 1 - step) * size;
                copyElement(source, from + offset, destination, to + offset, size, pointers, links);
            }
        }
        Reference.reachabilityFence(source);
        Reference.reachabilityFence(destination);
    }

    private static void copyElement(
            Owner source, long from, Owner destination, long to, int size, int[] pointers, @Nullable Link[] links) {
        for (int i = 0; i < pointers.length; i++) {
            long value = Raw.getLong(from, pointers[i]);
            links[i] = value == 0 ? null : follow(source, from + pointers[i], value);
        }
        Raw.copy(from, to, size);
        forget(destination, to, size);
        for (int i = 0; i < pointers.length; i++) {
            Link link = links[i];
            if (link != null) {
                store(destination, to + pointers[i], link);
            }
        }
    }

    /** Drops the records of those pointers in an array whose targets are dead. */
    public static void forgetDead(Owner holder, long array, int count) {
        Records records = holder.records;
        for (long slot = array; records != null && slot < array + (long) count * Long.BYTES; slot += Long.BYTES) {
            Link link = records.get(slot, Raw.getLong(slot));
            if (link != null && !link.isAlive()) {
                records.erase(slot);
            }
        }
    }

    /** Drops the records of memory that is overwritten whole. */
    public static void forget(Owner holder, long start, long bytes) {
        Records records = holder.records;
        if (records != null) {
            records.erase(start, bytes);
        }
    }
}
