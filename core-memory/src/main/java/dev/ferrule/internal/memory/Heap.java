package dev.ferrule.internal.memory;

import dev.ferrule.internal.Abi;
import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Downcall;
import dev.ferrule.internal.Raw;
import org.jspecify.annotations.Nullable;

/** libc's allocator. Its blocks carry no header, so C may free what Java allocates, and the reverse. */
public final class Heap {
    /** Larger blocks may take a system call, which is too long to hold up a safepoint for. */
    private static final long SMALL = 64 * 1024;

    /** Up to here, zeroing in Java beats {@code calloc}, which bypasses libc's thread cache. */
    private static final long ZEROED_IN_JAVA = 1024;

    /** What {@code malloc} guarantees on the 64-bit platforms. */
    private static final long NATURAL_ALIGNMENT = 16;

    private static final long MALLOC = Downcall.libc("malloc");
    private static final long CALLOC = Downcall.libc("calloc");
    private static final long REALLOC = Downcall.libc("realloc");
    private static final long FREE = Downcall.libc("free");

    private Heap() {}

    /** Returns NULL if there is no room. A size of zero still gives an address of its own. */
    public static long malloc(long size) {
        long bytes = Math.max(1, Checks.size(size));
        return noted(size <= SMALL ? Downcall.leaf(MALLOC, bytes) : Downcall.call(MALLOC, bytes), size);
    }

    public static long calloc(long size) {
        if (size > ZEROED_IN_JAVA) {
            return noted(Downcall.call(CALLOC, 1, size), size);
        }
        long address = malloc(size);
        if (address != 0) {
            Raw.zero(address, size);
        }
        return address;
    }

    public static long realloc(long address, long size) {
        long bytes = Math.max(1, Checks.size(size));
        // Asked first: once the block has moved, another thread may be given its address.
        Runnable forget = forgetter(address);
        long moved = Downcall.call(REALLOC, address, bytes);
        if (moved != 0) {
            forget.run();
        }
        return noted(moved, size);
    }

    /** The reallocation behind a view: checked if the view has an owner that could refuse a free. */
    public static long reallocate(Owner owner, Class<?> view, long address, long newSize) {
        if (owner instanceof Allocation allocation) {
            return allocation.reallocate(view, address, newSize);
        }
        if (owner != Unowned.INSTANCE) {
            owner.free(view, owner.generation, address, Long.MAX_VALUE); // says why it cannot
        }
        return checked(realloc(address, newSize), newSize);
    }

    /** A block for {@link #freeAligned}, which differs from {@link #free} on Windows. */
    public static long mallocAligned(long alignment, long size) {
        long boundary = Math.max(Checks.alignment(alignment), NATURAL_ALIGNMENT);
        long bytes = Math.max(1, Checks.size(size));
        long address = Abi.WINDOWS
                ? Downcall.call(Aligned.MALLOC, bytes, boundary)
                : Downcall.call(Aligned.MALLOC, boundary, (bytes + boundary - 1) & -boundary);
        return noted(address, size);
    }

    public static void freeAligned(long address) {
        forgetter(address).run();
        Downcall.call(Aligned.FREE, address);
    }

    /** Frees a block known only by its address. */
    public static void free(long address) {
        if (address != 0) {
            forgetter(address).run();
            Downcall.call(FREE, address);
        }
    }

    /** Frees a block whose owner has already been retired. */
    static void release(long address, long size) {
        if (Debug.ON) {
            Debug.forget(address, Debug.blockAt(address));
        }
        if (size <= SMALL) {
            Downcall.leaf(FREE, address);
        } else {
            Downcall.call(FREE, address);
        }
    }

    /** Memory for Ferrule's own use, which is never reported as a leak. */
    public static long mallocUnlisted(long size) {
        return checked(Downcall.call(MALLOC, Math.max(1, size)), size);
    }

    public static void freeUnlisted(long address) {
        Downcall.call(FREE, address);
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

    /** An action that ends the life of whichever owners now have this address. */
    private static Runnable forgetter(long address) {
        record Forget(long address, @Nullable Allocation buffer, Debug.@Nullable Block block) implements Runnable {
            @Override
            public void run() {
                if (buffer != null) {
                    buffer.retire();
                }
                if (Debug.ON) {
                    Debug.forget(address, block);
                }
            }
        }
        return new Forget(address, BufferTable.at(address), Debug.ON ? Debug.blockAt(address) : null);
    }

    private static final class Aligned {
        static final long MALLOC = Downcall.libc(Abi.WINDOWS ? "_aligned_malloc" : "aligned_alloc");
        static final long FREE = Downcall.libc(Abi.WINDOWS ? "_aligned_free" : "free");
    }
}
