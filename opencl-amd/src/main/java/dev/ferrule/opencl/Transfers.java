package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_SUCCESS;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.raw.Raw;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Holds the memory of transfers that do not block. Their events are polled from the program's own calls, so that no
 * thread of the driver's has to enter Java.
 */
final class Transfers {
    private static final int FIRST_FULL_COLLECTION = 16;

    private static final Queue<Transfer> PENDING = new ConcurrentLinkedQueue<>();
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final AtomicBoolean COLLECTING = new AtomicBoolean();

    /** The count at which to look behind the oldest, which may wait for long. */
    private static volatile int nextFullCollection = FIRST_FULL_COLLECTION;

    private Transfers() {}

    /** Where the driver is to put the event: where the program asks, or else a slot that {@link #enqueued} frees. */
    static long eventSlot(boolean blocking, long given) {
        return blocking || given != 0 ? given : Heap.mallocUnlisted(Long.BYTES);
    }

    static void enqueued(
            int status,
            boolean blocking,
            @Nullable PointerBuffer given,
            long slot,
            Object memory,
            @Nullable Object more) {
        if (!blocking) {
            long event = Raw.getLong(slot);
            if (given == null) {
                Heap.freeUnlisted(slot);
            }
            if (status == CL_SUCCESS) {
                add(event, given != null, memory, more);
            }
        }
        collect(COUNT.get() >= nextFullCollection);
    }

    private static void add(long event, boolean isPrograms, Object memory, @Nullable Object more) {
        if (!isPrograms) {
            References.forget("cl_event", event);
        }
        Transfer transfer = new Transfer(event, isPrograms);
        transfer.hold(memory);
        if (more != null) {
            transfer.hold(more);
        }
        PENDING.add(transfer);
        COUNT.incrementAndGet();
    }

    /** Lets go of finished transfers, up to the first that is not. */
    static void collectOldest() {
        collect(false);
    }

    static void collectAll() {
        collect(true);
    }

    private static void collect(boolean all) {
        if (COUNT.get() == 0 || !COLLECTING.compareAndSet(false, true)) {
            return;
        }
        try {
            for (Iterator<Transfer> each = PENDING.iterator(); each.hasNext(); ) {
                Transfer transfer = each.next();
                if (transfer.hasFinished()) {
                    each.remove();
                    COUNT.decrementAndGet();
                    transfer.close();
                } else if (!all) {
                    return;
                }
            }
            nextFullCollection = Math.max(FIRST_FULL_COLLECTION, 2 * COUNT.get());
        } finally {
            COLLECTING.set(false);
        }
    }
}
