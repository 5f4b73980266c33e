package dev.ferrule.internal.memory;

import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Raw;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The memory and frames behind a {@code MemoryStack}. It is filled downwards, one chunk after another, and never
 * moves what it has handed out. A place in it is a count of bytes used, which runs on across chunks.
 */
public final class Stack {
    /** No recursion gets this deep before the thread's own stack ends, so only a missing pop does. */
    private static final int MAX_DEPTH = 1 << 17;

    /** Made with the stack, so that they stay near it. G1 fences each store that points from one old region to another. */
    private static final int EARLY_FRAMES = 4;

    private static final long ANY_THREAD = 0;
    private static final int CHUNK_ALIGNMENT = 16;

    /** The start of the latest allocation. */
    public long top;

    public Frame frame;

    /** The id of the only thread that may use this stack, if there is one. */
    public final long threadId;

    public final int ceiling;

    final MemorySegment.Scope scope;

    /** The lowest depth whose frame has records. */
    int shallowestRecords = Integer.MAX_VALUE;

    private final boolean growable;
    private final Chunk first;
    private final Holdings holdings;
    private Chunk chunk;

    /** The lowest address that an allocation may have without growing. */
    private long floor;

    /** The bytes in use are {@code origin - top}. */
    private long origin;

    /** The end of the current chunk. */
    private long end;

    private Stack(Arena arena, long base, int size, int ceiling, long threadId, @Nullable Object container) {
        this.threadId = threadId;
        this.ceiling = ceiling;
        growable = ceiling > size;
        scope = arena.scope();
        holdings = new Holdings(container);
        Raw.whenClosed(scope, holdings);
        first = new Chunk(base, size, scope, null);
        enter(first);
        top = first.end;
        frame = new Frame(this, null);
        Frame outer = frame;
        while (!Debug.ON && outer.depth < EARLY_FRAMES) {
            outer.inner = new Frame(this, outer);
            outer = outer.inner;
        }
        BufferOwners.register(this);
    }

    /** A stack that starts with {@code size} bytes, and grows if the ceiling is higher. */
    public static Stack allocate(int size, int ceiling, @Nullable Thread user) {
        Arena arena = Arena.ofAuto();
        long base = arena.allocate(size, CHUNK_ALIGNMENT).address();
        return new Stack(arena, base, size, ceiling, user == null ? ANY_THREAD : user.threadId(), null);
    }

    /** A stack over the caller's memory. */
    public static Stack over(long base, int size, @Nullable Object container) {
        return new Stack(Arena.ofAuto(), base, size, size, ANY_THREAD, container);
    }

    public long base() {
        return first.base;
    }

    public int depth() {
        return frame.depth;
    }

    public long used() {
        return origin - top;
    }

    /** The caller sees to {@link #checkThread}, which a thread that has just looked up its own stack can spare. */
    public void push() {
        Frame inner = frame.inner;
        if (inner == null) {
            inner = deepen();
        }
        inner.start = origin - top;
        inner.pointsOutward = false;
        frame = inner;
    }

    private Frame deepen() {
        if (frame.depth == MAX_DEPTH) {
            throw new StackOverflowError("The MemoryStack is " + MAX_DEPTH + " frames deep. Pop each frame that is"
                    + " pushed, best with try (MemoryStack stack = stackPush()).");
        }
        Frame inner = new Frame(this, frame);
        if (Debug.ON) {
            // Not reused, so that a dead view can still tell where its own frame was pushed and popped.
            inner.noteBirth();
            inner.untidy = true;
            Debug.pushed(inner);
        } else {
            frame.inner = inner;
        }
        return inner;
    }

    public void pop() {
        checkThread();
        Frame popped = frame;
        Frame outer = popped.outer;
        if (outer == null) {
            throw new IllegalStateException("Cannot pop the MemoryStack: it has no frame. Remove the extra pop();"
                    + " try-with-resources pops by itself.");
        }
        popped.generation += Owner.GENERATION_STEP;
        frame = outer;
        if (popped.untidy) {
            tidy(popped);
        } else {
            top = origin - popped.start;
        }
    }

    private void tidy(Frame popped) {
        popped.untidy = false;
        popped.bury();
        if (Debug.ON) {
            Debug.popped(popped);
        }
        if (shallowestRecords >= popped.depth) {
            shallowestRecords = Integer.MAX_VALUE;
        }
        setUsed(popped.start);
        if (chunk.next != null) {
            if (frame.depth == 0) {
                dropChunksAfter(chunk);
            } else {
                frame.untidy = true; // the spare chunks go when the stack empties
            }
        }
    }

    public void checkThread() {
        if (threadId != Thread.currentThread().threadId() && threadId != ANY_THREAD) {
            throw new IllegalStateException("This MemoryStack belongs to another thread. Call stackPush() on the"
                    + " thread that needs the memory.");
        }
    }

    /** Reserves memory in the current frame. The size is not negative and the alignment is a power of two. */
    public long allocate(long bytes, int alignment) {
        if (Debug.ON) {
            checkThread();
        }
        long address = (top - bytes) & -alignment;
        if (address < floor) {
            address = grow(bytes, alignment);
        }
        top = Raw.base(address);
        return top;
    }

    /** Reserves an array whose elements are aligned to their size. */
    public long reserve(int count, int elementSize) {
        return allocate((long) Checks.capacity(count) * elementSize, elementSize);
    }

    /** Whether an address is in the used part of the current chunk, and so in this frame or an older one. */
    boolean holds(long address) {
        return address >= top && address < end;
    }

    boolean newestFrameHolds(long address) {
        return holds(address) && origin - address > frame.start;
    }

    /** The chunk to slice a buffer from, for the latest allocation. */
    public Chunk views() {
        // In debug mode a buffer carries a scope that closes with its frame.
        return Debug.ON ? new Chunk(top, chunk.end - top, frame.scope(), null) : chunk;
    }

    private long grow(long bytes, int alignment) {
        long used = used();
        long needed = (bytes + alignment - 1) & -alignment;
        long slack = Math.max(0, alignment - CHUNK_ALIGNMENT);
        if (!growable || used + needed + slack > ceiling) {
            throw overflow(bytes);
        }
        Chunk next = chunk.next;
        if (next == null || next.end - next.base < needed + slack) {
            dropChunksAfter(chunk);
            long wanted = Math.max(needed + slack, Math.min(2 * (chunk.end - chunk.base), ceiling - used));
            long size = (wanted + CHUNK_ALIGNMENT - 1) & -CHUNK_ALIGNMENT;
            next = new Chunk(holdings.allocate(size), size, scope, chunk);
            chunk.next = next;
        }
        next.usedBefore = used;
        enter(next);
        frame.untidy = true;
        return (next.end - bytes) & -alignment;
    }

    private OutOfMemoryError overflow(long bytes) {
        return new OutOfMemoryError("Out of stack space: cannot add " + bytes + " bytes to the " + used()
                + " in use at frame depth " + frame.depth + ", as this MemoryStack holds at most " + ceiling
                + ". Pop each frame that is pushed, allocate large blocks with malloc(), or "
                + (growable ? "raise -Dferrule.stack.ceiling." : "create a larger stack."));
    }

    private void enter(Chunk entered) {
        chunk = entered;
        end = entered.end;
        origin = entered.end + entered.usedBefore;
        floor = Math.max(entered.base, origin - ceiling);
    }

    private void dropChunksAfter(Chunk last) {
        for (Chunk spare = last.next; spare != null; spare = spare.next) {
            holdings.freeLatest();
        }
        last.next = null;
    }

    /** Gives back or takes memory, so that this many bytes are in use. */
    public void setUsed(long wanted) {
        checkThread();
        if (wanted > used()) {
            allocate(wanted - used(), 1);
            return;
        }
        // A frame that started above this place can no longer be popped by moving the top alone.
        for (Frame open = frame; open != null && open.start > wanted; open = open.outer) {
            open.untidy = true;
        }
        shrinkTo(wanted);
    }

    private void shrinkTo(long wanted) {
        while (chunk.previous != null && wanted <= chunk.usedBefore) {
            enter(chunk.previous);
        }
        top = origin - wanted;
    }

    /** The open frame whose memory holds an address. */
    @Nullable
    Frame frameAt(long address) {
        Link link = locate(address, frame);
        return link == null ? null : (Frame) link.owner();
    }

    /** Finds an address in the memory of the given frame or an older one. */
    @Nullable
    Link locate(long address, Frame newest) {
        Frame younger = newest == frame ? null : newest.inner;
        long limit = younger == null ? used() : younger.start;
        for (Chunk candidate = chunk; candidate != null; candidate = candidate.previous) {
            if (address >= candidate.base && address < candidate.end) {
                long place = candidate.usedBefore + candidate.end - address;
                if (place > limit) {
                    return null;
                }
                Frame holder = newest;
                while (holder.outer != null && place <= holder.start) {
                    holder = holder.outer;
                }
                return new Link(address, candidate.end - address, holder, holder.generation, null);
            }
            limit = Math.min(limit, candidate.usedBefore);
        }
        return null;
    }

    /** What must last until nothing refers to the stack's memory: its extra chunks, or the caller's container. */
    private static final class Holdings implements Consumer<MemorySegment> {
        private final Deque<Long> chunks = new ArrayDeque<>(0);
        private final @Nullable Object container;

        Holdings(@Nullable Object container) {
            this.container = container;
        }

        synchronized long allocate(long size) {
            long address = Heap.mallocUnlisted(size);
            chunks.push(address);
            return address;
        }

        synchronized void freeLatest() {
            Heap.freeUnlisted(chunks.pop());
        }

        @Override
        public synchronized void accept(MemorySegment ignored) {
            while (!chunks.isEmpty()) {
                freeLatest();
            }
            Reference.reachabilityFence(container);
        }
    }
}
