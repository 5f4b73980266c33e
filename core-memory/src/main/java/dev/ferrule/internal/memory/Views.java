package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Gives views their memory and owners. A blank view has the address {@link #UNPLACED} until it is placed here. */
public final class Views {
    public static final long UNPLACED = -1;
    public static final ViewAccess ACCESS = ViewAccess.offered();

    private Views() {}

    public static <T> T onHeap(T blank, long bytes) {
        return in(blank, Allocation.of(Heap.malloc(bytes), bytes));
    }

    public static <T> T zeroedOnHeap(T blank, long bytes) {
        return in(blank, Allocation.of(Heap.calloc(bytes), bytes));
    }

    public static <T> T in(T blank, Allocation block) {
        ACCESS.place(blank, block.address, block, 0);
        return blank;
    }

    public static <T> T collected(T blank, long bytes) {
        Container owner = Container.collected(bytes);
        ACCESS.place(blank, owner.address(), owner, 0);
        return blank;
    }

    public static <T> T onStack(T blank, long bytes, int alignment, Object memoryStack) {
        OnStack.LATE.run(blank, memoryStack, alignment, bytes);
        return blank;
    }

    public static <T> T zeroedOnStack(T blank, long bytes, int alignment, Object memoryStack) {
        ZeroedOnStack.LATE.run(blank, memoryStack, alignment, bytes);
        return blank;
    }

    public static <T> T inArena(T blank, long bytes, int alignment, Arena arena) {
        // An arena of the user's own need not zero its memory.
        MemorySegment memory = arena.allocate(Math.max(1, bytes), alignment).fill((byte) 0);
        if (!memory.isNative()) {
            throw new IllegalArgumentException("This arena allocates on the Java heap, where C cannot read.");
        }
        ACCESS.place(blank, memory.address(), Container.of(memory), 0);
        return blank;
    }

    /** Finishes a view that was made over a raw address. If C has lent that memory, the view dies with the loan. */
    public static <T> T atAddress(T view, long address, long bytes) {
        return address == UNPLACED ? view : ownedBy(view, address, Loan.lenderOf(address, bytes, Unowned.INSTANCE));
    }

    /** Makes a view, or a handle, live and die with an owner. */
    public static <T> T ownedBy(T view, long address, Owner owner) {
        ACCESS.place(view, address, owner, owner.generation);
        return view;
    }

    /** Places a view on the target of a link, which serves this many bytes. */
    public static <T> T onTarget(T blank, Link link, long bytes) {
        ACCESS.place(blank, link.address(), link.owner(bytes), link.generation());
        return blank;
    }

    private static long allocate(Object blank, Object memoryStack, int alignment, long bytes) {
        Stack memory = ACCESS.stack(memoryStack).forThisThread();
        long address = memory.allocate(bytes, alignment);
        ACCESS.place(blank, address, memory.frame, memory.frame.generation);
        return address;
    }

    private static final class OnStack extends Late {
        static final Late LATE = new OnStack();

        @Override
        protected long apply(Object blank, Object stack, int alignment, long bytes) {
            return allocate(blank, stack, alignment, bytes);
        }
    }

    private static final class ZeroedOnStack extends Late {
        static final Late LATE = new ZeroedOnStack();

        @Override
        protected long apply(Object blank, Object stack, int alignment, long bytes) {
            Raw.zero(allocate(blank, stack, alignment, bytes), bytes);
            return 0;
        }
    }
}
