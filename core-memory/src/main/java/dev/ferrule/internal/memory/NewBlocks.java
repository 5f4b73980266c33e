package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.PerThread;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * A thread's latest heap blocks. Most are freed within the next few, and never pay for the atomic write that enters one
 * in {@link Blocks}. Another thread that misses a block there looks through all of these.
 */
@SuppressWarnings("ReferenceEquality") // a token is its identity
final class NewBlocks {
    private static final int SLOTS = 4;

    /** The slots are copied this often, so that they stay young. G1 fences each store into an old object. */
    private static final int RENEWAL = 1024;

    private static final Queue<NewBlocks> ALL = new ConcurrentLinkedQueue<>();
    private static int registered;
    private static int sweepAt;
    private static final PerThread<NewBlocks> OF_THREAD = new PerThread<>(register());

    private final WeakReference<Thread> thread = new WeakReference<>(Thread.currentThread());

    /** A ring, which only the thread writes. Its blocks enter the table in the order of their allocation. */
    private @Nullable Allocation[] slots = new Allocation[SLOTS];

    private int added;

    /** Kept here, since this is emptied once the thread has ended. */
    private final SpareBlocks spares = new SpareBlocks();

    /** Whether another thread has had to look here, as it would for each later block too. */
    private boolean handsOver;

    private NewBlocks() {}

    /** Null on a virtual thread, of which there are too many to look through. */
    private static @Nullable NewBlocks own() {
        return Thread.currentThread().isVirtual() ? null : OF_THREAD.get();
    }

    private static @Nullable NewBlocks ownOrNew() {
        NewBlocks own = own();
        return own != null || Thread.currentThread().isVirtual() ? own : OF_THREAD.set(register());
    }

    static @Nullable SpareBlocks spares() {
        NewBlocks own = ownOrNew();
        return own == null ? null : own.spares;
    }

    /** Takes a block that the calling thread has just allocated. */
    static void add(Allocation block) {
        NewBlocks own = ownOrNew();
        if (own == null || own.handsOver) {
            Blocks.add(block);
        } else {
            own.keep(block);
        }
    }

    private void keep(Allocation block) {
        block.allocator = this;
        if (++added % RENEWAL == 0) {
            @Nullable Allocation[] young = slots.clone();
            VarHandle.releaseFence();
            slots = young;
        }
        enter(slots[added & (SLOTS - 1)]);
        VarHandle.releaseFence();
        slots[added & (SLOTS - 1)] = block;
    }

    private static void enter(@Nullable Allocation block) {
        if (block != null && block.generation == 0 && block.allocator != null) {
            Blocks.add(block);
        }
    }

    /** The calling thread's live block that has this token. */
    static @Nullable Allocation find(MemorySegment.Scope token) {
        NewBlocks own = own();
        return own == null ? null : own.withToken(token);
    }

    /** The same for any thread. On a miss, the block may just have entered the table. */
    static @Nullable Allocation findOnAnyThread(MemorySegment.Scope token) {
        for (NewBlocks blocks : ALL) {
            Allocation block = blocks.withToken(token);
            if (block != null) {
                blocks.handsOver = true;
                return block;
            }
        }
        VarHandle.acquireFence();
        return null;
    }

    private @Nullable Allocation withToken(MemorySegment.Scope token) {
        @Nullable Allocation[] ring = slots;
        VarHandle.acquireFence();
        int newest = added;
        for (int age = 0; age < SLOTS; age++) {
            Allocation block = ring[(newest - age) & (SLOTS - 1)];
            if (block != null && block.token == token) {
                return block;
            }
        }
        return null;
    }

    /** The calling thread's live block that starts at an address. */
    static @Nullable Allocation at(long address) {
        NewBlocks own = own();
        for (int age = 0; own != null && age < SLOTS; age++) {
            Allocation block = own.slots[(own.added - age) & (SLOTS - 1)];
            if (block != null && block.address == address && block.generation == 0) {
                return block;
            }
        }
        return null;
    }

    private static synchronized NewBlocks register() {
        if (++registered > sweepAt) {
            for (Iterator<NewBlocks> each = ALL.iterator(); each.hasNext(); ) {
                if (each.next().emptyIfEnded()) {
                    each.remove();
                    registered--;
                }
            }
            sweepAt = 2 * registered;
        }
        NewBlocks blocks = new NewBlocks();
        ALL.add(blocks);
        return blocks;
    }

    private boolean emptyIfEnded() {
        Thread user = thread.get();
        boolean ended = user == null || !user.isAlive();
        for (int later = 1; ended && later <= SLOTS; later++) {
            enter(slots[(added + later) & (SLOTS - 1)]);
        }
        if (ended) {
            spares.freeAll();
        }
        return ended;
    }
}
