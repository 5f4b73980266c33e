package dev.ferrule.internal.memory;

import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Libc;
import dev.ferrule.internal.raw.Raw;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The process's C allocator. Its blocks carry no header, so C may free what Java allocates, and the reverse. */
public final class Heap {
    /** Larger blocks may take too long to copy or unmap for a call that holds up a safepoint. */
    private static final long SMALL = 1 << 20;

    /** Up to here, zeroing in Java beats {@code calloc}, which bypasses libc's thread cache. */
    private static final long ZEROED_IN_JAVA = 1024;

    /** What {@code malloc} guarantees on the 64-bit platforms. */
    private static final long NATURAL_ALIGNMENT = 16;

    private static final long MALLOC = Libc.interposable("malloc");
    private static final long CALLOC = Libc.interposable("calloc");
    private static final long REALLOC = Libc.interposable("realloc");
    private static final long FREE = Libc.interposable("free");

    private Heap() {}

    /** Returns NULL if there is no room. A size of zero still gives an address of its own. */
    public static long malloc(long size) {
        long bytes = SpareBlocks.rounded(Checks.size(size));
        SpareBlocks spares = sparesFor(size);
        long spare = spares == null ? 0 : spares.take(size);
        return spare != 0
                ? spare
                : noted(size <= SMALL ? Libc.leaf(MALLOC, bytes, 0) : Libc.call(MALLOC, bytes, 0), size);
    }

    private static @Nullable SpareBlocks sparesFor(long size) {
        return SpareBlocks.suit(size) && !Debug.ON ? NewBlocks.spares() : null;
    }

    public static long calloc(long size) {
        if (size > ZEROED_IN_JAVA) {
            return noted(Libc.call(CALLOC, 1, size), size);
        }
        long address = malloc(size);
        if (address != 0) {
            Raw.zero(address, size);
        }
        return address;
    }

    /** Resizes a block known only by its address. Returns NULL, and leaves it whole, if there is no room. */
    public static long realloc(long address, long size) {
        Allocation owner = ownerAt(address);
        if (owner == null) {
            return resize(address, Long.MAX_VALUE, size);
        }
        try {
            return owner.reallocate(ByteBuffer.class, address, Long.MAX_VALUE, Checks.size(size)).address;
        } catch (OutOfMemoryError noRoom) {
            return 0;
        }
    }

    /** The reallocation behind a view: checked if the view has an owner that could refuse a free. */
    public static Allocation reallocate(Owner owner, Class<?> view, long address, long claim, long newSize) {
        if (owner instanceof Allocation allocation) {
            return allocation.reallocate(view, address, claim, newSize);
        }
        if (!(owner instanceof Unowned)) {
            owner.free(view, owner.generation, address, claim); // says why it cannot
        }
        return Allocation.of(realloc(address, newSize), newSize);
    }

    static long resize(long address, long oldSize, long size) {
        long bytes = SpareBlocks.rounded(Checks.size(size));
        // Asked first: once the block has moved, another thread may be given its address.
        Debug.Block old = Debug.ON ? Debug.blockAt(address) : null;
        long moved = Math.max(oldSize, size) <= SMALL
                ? Libc.leaf(REALLOC, address, bytes)
                : Libc.call(REALLOC, address, bytes);
        if (Debug.ON && moved != 0) {
            Debug.forget(address, old);
        }
        return noted(moved, size);
    }

    /** A block for {@link #freeAligned}, which differs from {@link #free} on Windows. */
    public static long mallocAligned(long alignment, long size) {
        long boundary = Math.max(Checks.alignment(alignment), NATURAL_ALIGNMENT);
        long bytes = Math.max(1, Checks.size(size));
        long address = Abi.WINDOWS
                ? Libc.call(Aligned.MALLOC, bytes, boundary)
                : Libc.call(Aligned.MALLOC, boundary, (bytes + boundary - 1) & -boundary);
        return noted(address, size);
    }

    /** Frees a block known only by its address. */
    public static void free(long address) {
        if (address != 0 && !freedByOwner(address)) {
            release(address, Long.MAX_VALUE);
        }
    }

    public static void freeAligned(long address) {
        if (address != 0 && !freedByOwner(address)) {
            releaseAligned(address);
        }
    }

    /** Ends the life of whichever owners have this address, and says whether one of them has seen to the block. */
    private static boolean freedByOwner(long address) {
        Allocation holder = null;
        for (Allocation owner = ownerAt(address); owner != null; owner = ownerAt(address)) {
            if (owner.retire() && owner.isHeld()) {
                holder = owner;
            }
        }
        if (holder != null) {
            holder.releaseUnlessHeld();
        }
        return holder != null;
    }

    private static @Nullable Allocation ownerAt(long address) {
        Allocation owner = Debug.ON ? Debug.ownerAt(address) : null;
        return owner != null ? owner : Blocks.at(address);
    }

    /**
     * Gives back a block that has no live owner.
     *
     * @param size what this class was asked for, or {@link Long#MAX_VALUE} if the block may be C's
     */
    static void release(long address, long size) {
        SpareBlocks spares = sparesFor(size);
        if (spares != null && spares.keep(address, size)) {
            return;
        }
        forget(address);
        if (size <= SMALL) {
            Libc.leaf(FREE, address, 0);
        } else {
            Libc.call(FREE, address, 0);
        }
    }

    static void releaseAligned(long address) {
        forget(address);
        Libc.call(Aligned.FREE, address, 0);
    }

    /** Memory for Ferrule's own use, which is never reported as a leak. */
    public static long mallocUnlisted(long size) {
        return checked(Libc.call(MALLOC, Math.max(1, size), 0), size);
    }

    public static void freeUnlisted(long address) {
        Libc.call(FREE, address, 0);
    }

    public static long checked(long address, long size) {
        if (address == 0) {
            throw new OutOfMemoryError("The system has no room for " + size + " bytes of native memory.");
        }
        return address;
    }

    private static long noted(long address, long size) {
        if (Debug.ON && address != 0) {
            Debug.remember(address, size);
        }
        return address;
    }

    private static void forget(long address) {
        if (Debug.ON) {
            Debug.forget(address, Debug.blockAt(address));
        }
    }

    private static final class Aligned {
        static final long MALLOC = Libc.interposable(Abi.WINDOWS ? "_aligned_malloc" : "aligned_alloc");
        static final long FREE = Libc.interposable(Abi.WINDOWS ? "_aligned_free" : "free");
    }
}
