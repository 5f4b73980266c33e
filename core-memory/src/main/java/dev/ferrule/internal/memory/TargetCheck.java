package dev.ferrule.internal.memory;

import dev.ferrule.internal.Apart;
import dev.ferrule.internal.Field;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.StructType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks the structs that a call can reach, and refuses a pointer member whose target is dead. */
public final class TargetCheck {
    /** A walk this long may be going round a cycle, so it starts to note where it has been. */
    private static final int UNWATCHED_STEPS = 64;

    /** A run of structs or, with no type, of pointers that lead to {@code pointee}. */
    private record Run(
            Owner owner,
            long address,
            long count,
            @Nullable StructType type,
            @Nullable StructType pointee,
            Object name) {}

    private record Visit(long address, long count, @Nullable StructType type) {}

    private final Deque<Run> waiting = new ArrayDeque<>(4);
    private @Nullable Set<Visit> visited;
    private int steps;

    private TargetCheck() {}

    public static void structs(Owner owner, long address, long count, Class<?> struct) {
        Apart.run(() -> {
            StructType type = StructType.of(struct);
            if (type != null && type.pointers().length > 0) {
                new TargetCheck().walk(new Run(owner, address, count, type, null, type));
            }
        });
    }

    public static void pointers(Owner owner, long address, long count, String name) {
        Apart.run(() -> new TargetCheck().walk(new Run(owner, address, count, null, null, name)));
    }

    private void walk(Run first) {
        for (Run run = first; run != null; run = waiting.poll()) {
            StructType type = run.type;
            for (long i = 0; i < run.count; i++) {
                if (type == null) {
                    checkElement(run, i);
                } else {
                    for (Field pointer : type.pointers()) {
                        checkMember(run.owner, run.address + i * type.size(), type, pointer);
                    }
                }
            }
        }
    }

    private void checkElement(Run run, long index) {
        Link link = follow(run.owner, run.address + index * Long.BYTES);
        if (link == null) {
            return;
        }
        if (!link.isAlive()) {
            throw link.death(run.name + "[" + index + "]");
        }
        if (run.pointee != null) {
            enter(link, 1, run.pointee, null, run.name);
        }
    }

    private void checkMember(Owner owner, long struct, StructType type, Field pointer) {
        Link link = follow(owner, struct + pointer.offset());
        long count = link == null ? 0 : pointer.count(struct);
        if (link == null || count == 0) {
            return;
        }
        if (!link.isAlive()) {
            if (!pointer.isLax()) {
                throw link.death(pointer.toString());
            }
            if (Debug.ON) {
                Debug.warnOnce(pointer, link.death(pointer.toString()));
            }
            return;
        }
        if (Debug.ON) {
            checkCount(struct, type, pointer, count, link);
        }
        if (pointer.leadsToPointers()) {
            enter(link, count, null, pointer.target(), pointer);
            return;
        }
        StructType target = pointer.isChain() ? chained(link) : pointer.target();
        if (target != null) {
            enter(link, count, target, null, pointer);
        }
    }

    private static @Nullable StructType chained(Link link) {
        return link.bytes() < Integer.BYTES ? null : StructType.tagged(Raw.getInt(link.address(), 0));
    }

    private static void checkCount(long struct, StructType type, Field pointer, long count, Link link) {
        int unit = pointer.unit();
        if (unit == 0 || count <= link.bytes() / unit) {
            return;
        }
        // Of several members that share a count and may be ignored, there is no telling which one the call reads.
        for (Field other : type.pointers()) {
            if (pointer.isLax() && other.sharesCountWith(pointer) && Raw.getLong(struct, other.offset()) != 0) {
                return;
            }
        }
        throw new IllegalArgumentException(pointer + " has room for " + link.bytes() / unit + ", but its count is "
                + count + ". Lower the count, or give a larger buffer.");
    }

    private static @Nullable Link follow(Owner owner, long slot) {
        long value = Raw.getLong(slot, 0);
        return value == 0 ? null : Pointers.follow(owner, slot, value);
    }

    private void enter(Link link, long count, @Nullable StructType type, @Nullable StructType pointee, Object name) {
        if (!link.owner().reachesRecords()) {
            return;
        }
        long fitting = Math.min(count, link.bytes() / (type == null ? Long.BYTES : type.size()));
        if (++steps > UNWATCHED_STEPS) {
            visited = visited == null ? new HashSet<>() : visited;
            if (!visited.add(new Visit(link.address(), fitting, type))) {
                return;
            }
        }
        waiting.add(new Run(link.owner(), link.address(), fitting, type, pointee, name));
    }
}
