package dev.ferrule.internal.memory;

import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The owner of one block from {@code malloc}. */
public class Allocation extends Owner {
    /**
     * From this size on, a block's NIO buffers have a scope that closes with it. Closing one stops every thread for a
     * moment, which only the work of filling such a block hides.
     */
    public static final long GUARDED_SIZE = 16 << 20;

    private static final VarHandle GENERATION;
    private static final VarHandle LINKS;

    static {
        try {
            GENERATION = MethodHandles.lookup().findVarHandle(Owner.class, "generation", int.class);
            LINKS = MethodHandles.lookup().findVarHandle(Owner.class, "links", LinkPage.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("A field of Owner is missing", e);
        }
    }

    public final long address;
    final long size;
    private @Nullable LinkPages pages;

    /** Stands for the thread that allocated it, unless it was alive for certain when it entered {@link Blocks}. */
    @Nullable
    NewBlocks allocator;

    /** How many {@link Hold}s put off the return of the block to libc, negated once it has been freed. */
    private int holds;

    private boolean hasSpareRoom;

    /** How often it was found among its thread's {@link NewBlocks}. */
    byte timesFoundNew;

    Allocation(long address, long size) {
        this.address = Heap.checked(address, size);
        this.size = size;
    }

    /** Takes over a block that {@link Heap} has just returned. */
    public static Allocation of(long address, long size) {
        return new Allocation(address, size).tracked();
    }

    /** The same for {@link Heap#mallocAligned}. */
    public static Allocation aligned(long address, long size) {
        return new Aligned(address, size).tracked();
    }

    /** In debug mode, a free by raw address must find this owner. */
    final Allocation tracked() {
        if (Debug.ON) {
            Debug.attach(this);
        }
        return this;
    }

    @Override
    final String causeOfDeath() {
        return "was freed. Move the free() or memFree() call after the last use.";
    }

    @Override
    public final void free(Class<?> view, int viewGeneration, long start, long bytes) {
        if (start != address || bytes < size || !retire()) {
            throw refuseFree(view);
        }
        releaseUnlessHeld();
    }

    final void releaseUnlessHeld() {
        if (holds == 0 || !putOffRelease()) {
            release();
        }
    }

    void release() {
        Heap.release(address, size);
    }

    /** Whether {@code realloc} may have the block. */
    boolean canMove() {
        return holds == 0;
    }

    final boolean isHeld() {
        return holds != 0;
    }

    private synchronized boolean putOffRelease() {
        holds = -holds;
        return holds != 0;
    }

    final synchronized void hold() {
        holds++;
        var _ = scopeOnce();
        if (allocator != null) {
            allocator = null;
            Blocks.add(this); // so that a free by raw address finds this owner, on any thread
        }
    }

    final synchronized void unhold() {
        if (holds > 0) {
            holds--;
        } else if (++holds == 0) {
            release();
        }
    }

    /** Gives the contents, with their links, a block of another size and a new owner. A failure changes nothing. */
    public final Allocation reallocate(Class<?> view, long start, long bytes, long newSize) {
        if (start != address || bytes < size || !claim()) {
            throw refuseFree(view);
        }
        boolean inLibc = canMove();
        boolean grows = inLibc && newSize > size && !Debug.ON;
        long moved = grows ? grow(newSize) : inLibc ? Heap.resize(address, size, newSize) : Heap.malloc(newSize);
        if (moved == 0) {
            GENERATION.setVolatile((Owner) this, 0);
        }
        Allocation successor = of(moved, newSize);
        successor.hasSpareRoom = grows;
        if (links != null) {
            successor.pages = pages != null ? pages : new LinkPages(links, size);
            successor.pages.move(moved, newSize);
            successor.links = LinkPage.ELSEWHERE;
        }
        dropEverything();
        if (!inLibc) {
            Raw.copy(address, moved, Math.min(size, newSize));
            releaseUnlessHeld();
        }
        return successor;
    }

    /** Leaves room for later steps, which then need no call, and keeps growth linear whatever the allocator does. */
    private long grow(long newSize) {
        return hasSpareRoom && newSize <= withSpareRoom(size)
                ? address
                : Heap.resize(address, size, withSpareRoom(newSize));
    }

    /** Rounds up by less than an eighth. */
    private static long withSpareRoom(long size) {
        long step = Math.max(1, Long.highestOneBit(size) >>> 3);
        return Math.max(size, (size + step - 1) & -step);
    }

    /** Ends this owner's life. Of two racing calls, exactly one returns true. */
    final boolean retire() {
        boolean won = claim();
        if (won) {
            dropEverything();
        }
        return won;
    }

    private boolean claim() {
        return GENERATION.compareAndSet((Owner) this, 0, GENERATION_STEP);
    }

    private void dropEverything() {
        if (links != null) {
            links = null;
            pages = null;
        }
        bury();
    }

    private IllegalStateException refuseFree(Class<?> view) {
        return cannotFree(
                view,
                generation == 0
                        ? "it is only part of an allocation. Free the buffer or struct that it came from."
                        : "it was freed already. Remove one of the two frees; try-with-resources counts as one."
                                + Debug.describe(history));
    }

    @Override
    public final MemorySegment.Scope scope(long unused) {
        MemorySegment.Scope scope = token;
        VarHandle.acquireFence();
        return scope != null ? scope : scopeOnce();
    }

    private synchronized MemorySegment.Scope scopeOnce() {
        if (token == null) {
            MemorySegment.Scope made = isGuarded() ? closingScope() : Blocks.newToken(size);
            Blocks.add(this);
            VarHandle.releaseFence(); // a thread that sees the token must find the block
            token = made;
        }
        return firstScope();
    }

    private boolean isGuarded() {
        return Debug.ON || size >= GUARDED_SIZE;
    }

    /** Readies a block that the calling thread has just allocated for NIO buffers. */
    public final Allocation withScope() {
        if (isGuarded()) {
            var _ = scopeOnce();
        } else {
            token = Blocks.newToken(size);
            NewBlocks.add(this);
        }
        return this;
    }

    /** What {@link #withScope} gave it. */
    public final MemorySegment.Scope firstScope() {
        return Objects.requireNonNull(token);
    }

    /** Most blocks need just one page, which then needs no directory. */
    @Override
    final @Nullable LinkPage page(long slot, boolean create) {
        LinkPages made = pages;
        if (made != null || size > LinkPage.BYTES) {
            return (made != null ? made : firstPages()).of(slot, create);
        }
        if (links == null && create) {
            var _ = LINKS.compareAndSet((Owner) this, (LinkPage) null, new LinkPage(address, size));
        }
        LinkPage only = links;
        return only != null && only.covers(slot) ? only : null;
    }

    private synchronized LinkPages firstPages() {
        if (pages == null) {
            pages = new LinkPages(address, size);
        }
        return pages;
    }

    private static final class Aligned extends Allocation {
        Aligned(long address, long size) {
            super(address, size);
        }

        @Override
        void release() {
            Heap.releaseAligned(address);
        }

        @Override
        boolean canMove() {
            return false;
        }
    }
}
