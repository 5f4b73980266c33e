package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.jdk.PerThread;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The memory and frames behind a {@code MemoryStack}. It is filled downwards, one chunk after another, and never moves
 * what it has handed out. A place in it is a count of bytes used, which runs on across chunks.
 */
public final class Stack {
    private static final int KIB = 1024;
    private static final int USUAL_CHUNK = 64 * KIB;
    private static final int CEILING = setting("ferrule.stack.ceiling", 64 * KIB * KIB);
    private static final int FIRST_CHUNK = Math.min(setting("ferrule.stack.size", USUAL_CHUNK), CEILING);

    /** There may be millions of virtual threads. */
    private static final int SMALL_FIRST_CHUNK = Math.min(KIB, CEILING);

    /** No recursion gets this deep before the thread's own stack ends, so only a missing pop does. */
    private static final int MAX_DEPTH = 1 << 17;

    /** Made with the stack, so that they stay near it. G1 fences each store that points from one old region to another. */
    private static final int EARLY_FRAMES = 4;

    private static final int NEAR_FRAMES = 8;
    private static final long NO_THREAD = 0;
    static final int CHUNK_ALIGNMENT = 16;
    private static final PerThread<Stack> OF_THREAD = new PerThread<>(forThread());

    /** The start of the latest allocation. */
    public long top;

    public Frame frame;
    public final int ceiling;

    /** The id of the thread that allocates here. Any other is a guest. */
    private long user;

    /** Whether a push makes its thread the user. If not, only the user may push and pop. */
    private final boolean movable;

    private final boolean growable;
    private final Chunk first;
    private Chunk chunk;

    /** The chunks that an empty stack has given up. It takes them back if the collector has not come first. */
    private @Nullable WeakReference<Chunk> spare;

    /** By depth. */
    private Frame[] frames = new Frame[EARLY_FRAMES + 1];

    private int framesMade;

    /** The lowest address that an allocation may have without growing. */
    private long floor;

    /** The end of the current chunk. */
    private long end;

    /** The bytes in use are {@code origin - top}. */
    private long origin;

    /** @param base the caller's memory, or NULL to allocate the first chunk */
    private Stack(long base, @Nullable Object container, int size, int ceiling, long user) {
        this.user = user;
        this.ceiling = ceiling;
        movable = user == NO_THREAD;
        growable = ceiling > size;
        if (base != 0) {
            first = Chunk.over(this, base, size, container);
        } else {
            first = movable || size > USUAL_CHUNK ? Chunk.allocate(this, size, null) : Chunk.allocateFirst(this, size);
        }
        enter(first);
        top = first.end;
        frame = newFrame(null);
        for (Frame outer = frame; !Debug.ON && outer.depth < EARLY_FRAMES; outer = outer.inner) {
            outer.inner = newFrame(outer);
        }
    }

    private static int setting(String property, int fallback) {
        Integer bytes = System.getProperty(property) == null ? Integer.valueOf(fallback) : Integer.getInteger(property);
        if (bytes == null || bytes <= 0) {
            throw new ExceptionInInitializerError("-D" + property + "=" + System.getProperty(property)
                    + " is not a size. Give a number of bytes, from 1 to " + Integer.MAX_VALUE + ".");
        }
        return bytes;
    }

    private static Stack forThread() {
        Thread thread = Thread.currentThread();
        return new Stack(0, null, thread.isVirtual() ? SMALL_FIRST_CHUNK : FIRST_CHUNK, CEILING, thread.threadId());
    }

    /** The calling thread's own stack. */
    public static Stack own() {
        Stack stack = OF_THREAD.get();
        return stack != null ? stack : OF_THREAD.set(forThread());
    }

    /** The same, but null if it has none yet. */
    public static @Nullable Stack ownIfAny() {
        return OF_THREAD.get();
    }

    /** Whether a token is that of the calling thread's newest frame. */
    @SuppressWarnings("ReferenceEquality")
    static boolean isNewestToken(MemorySegment.Scope token) {
        Stack own = OF_THREAD.get();
        return own != null && own.frame.token == token;
    }

    /** A stack like a thread's, which may change threads. */
    public static Stack movable() {
        return new Stack(0, null, FIRST_CHUNK, CEILING, NO_THREAD);
    }

    /** A stack that does not grow, over the caller's memory or, given NULL, its own. */
    public static Stack fixed(long base, int size, @Nullable Object container) {
        return new Stack(base, container, size, size, NO_THREAD);
    }

    Stack newGuest() {
        return new Stack(
                0,
                null,
                Math.min(SMALL_FIRST_CHUNK, ceiling),
                ceiling,
                Thread.currentThread().threadId());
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

    boolean isOnThisThread() {
        return user == Thread.currentThread().threadId();
    }

    /**
     * Where the calling thread allocates. One that has only captured this stack, as a parallel stream's workers do, gets
     * memory of its own that dies with the current frame.
     */
    public Stack forThisThread() {
        return isOnThisThread() ? this : forStranger();
    }

    private synchronized Stack forStranger() {
        if (user == NO_THREAD) {
            user = Thread.currentThread().threadId();
        }
        return isOnThisThread() ? this : frame.guest();
    }

    /** Refuses a thread that may not push or pop. */
    public void claim() {
        if (!isOnThisThread()) {
            moveToThisThread();
        }
    }

    private synchronized void moveToThisThread() {
        if (!movable) {
            throw new IllegalStateException("This MemoryStack belongs to another thread. Call stackPush() on the"
                    + " thread that needs the memory.");
        }
        user = Thread.currentThread().threadId();
    }

    /** The caller sees to {@link #claim}, which a thread that has just looked up its own stack can spare. */
    public void push() {
        Frame inner = frame.inner;
        if (inner == null) {
            inner = deepen();
        }
        inner.start = origin - top;
        inner.linksOutward = false;
        frame = inner;
    }

    private Frame deepen() {
        if (frame.depth == MAX_DEPTH) {
            throw new StackOverflowError("The MemoryStack is " + MAX_DEPTH + " frames deep. Pop each frame that is"
                    + " pushed, best with try (MemoryStack stack = stackPush()).");
        }
        Frame inner = newFrame(frame);
        if (Debug.ON) {
            // Not reused, so that a dead view can still tell where its own frame was pushed and popped.
            inner.noteBirth();
            inner.untidy = true;
            Debug.opened(inner, "A MemoryStack frame at depth " + inner.depth + " was never popped.");
        } else {
            frame.inner = inner;
        }
        return inner;
    }

    private Frame newFrame(@Nullable Frame outer) {
        Frame made = new Frame(this, outer, framesMade++);
        if (made.depth == frames.length) {
            frames = Arrays.copyOf(frames, 2 * made.depth);
        }
        frames[made.depth] = made;
        return made;
    }

    public void pop() {
        claim();
        Frame popped = frame;
        Frame outer = popped.outer;
        if (outer == null) {
            throw new IllegalStateException("Cannot pop the MemoryStack: it has no frame. Remove the extra pop();"
                    + " try-with-resources pops by itself.");
        }
        popped.generation += Owner.GENERATION_STEP;
        popped.token = null;
        frame = outer;
        if (popped.untidy) {
            tidyApart(popped);
        } else {
            top = origin - popped.start;
        }
    }

    private void tidyApart(Frame popped) {
        Slow.tidy(this, popped);
    }

    private void tidy(Frame popped) {
        popped.untidy = false;
        popped.bury();
        if (Debug.ON) {
            Debug.closed(popped);
        }
        if (!popped.dropCollectedLinks()) {
            dropLinksAfter(popped.start);
        }
        setUsed(popped.start);
        if (chunk.next != null) {
            if (frame.depth == 0) {
                giveUpSpareChunks(chunk.next);
            } else {
                frame.untidy = true; // the spare chunks go when the stack empties
            }
        }
        popped.dropExtras();
    }

    private void dropLinksAfter(long place) {
        long limit = used();
        for (Chunk used = chunk; used != null && limit > place; used = used.previous) {
            long bottom = used.end + used.usedBefore - limit;
            used.pages.erase(bottom, limit - Math.max(place, used.usedBefore));
            limit = used.usedBefore;
        }
    }

    private void giveUpSpareChunks(Chunk next) {
        chunk.next = null;
        spare = new WeakReference<>(next);
        for (Frame closed = frame.inner; closed != null; closed = closed.inner) {
            closed.forgetChunk();
        }
    }

    /** Reserves memory in the current frame. The size is not negative and the alignment is a power of two. */
    public long allocate(long bytes, int alignment) {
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

    /** The token for an NIO buffer over the latest allocation. */
    public MemorySegment.Scope scope() {
        return frame.scopeIn(chunk);
    }

    private long grow(long bytes, int alignment) {
        long used = used();
        long needed = ((bytes + alignment - 1) & -alignment) + Math.max(0, alignment - CHUNK_ALIGNMENT);
        if (!growable || used + needed > Math.min(ceiling, Integer.MAX_VALUE - CHUNK_ALIGNMENT)) {
            throw overflow(bytes);
        }
        Chunk next = chunk.next != null || spare == null ? chunk.next : spare.get();
        if (next == null || !chunk.equals(next.previous) || next.end - next.base < needed) {
            long wanted = Math.max(needed, Math.min(2 * (chunk.end - chunk.base), ceiling - used - CHUNK_ALIGNMENT));
            next = Chunk.allocate(this, (int) (wanted + CHUNK_ALIGNMENT - 1) & -CHUNK_ALIGNMENT, chunk);
        }
        chunk.next = next;
        next.usedBefore = used;
        next.setVacant(false);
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

    /** Gives back or takes memory, so that this many bytes are in use. */
    public void setUsed(long wanted) {
        claim();
        if (wanted > used()) {
            allocate(wanted - used(), 1);
            return;
        }
        // A frame that started above this place can no longer be popped by moving the top alone.
        for (Frame open = frame; open != null && open.start > wanted; open = open.outer) {
            open.untidy = true;
        }
        while (chunk.previous != null && wanted <= chunk.usedBefore) {
            chunk.setVacant(true);
            enter(chunk.previous);
        }
        top = origin - wanted;
    }

    /** The chunk that holds an address of this stack. An empty allocation may lie in none, and any will do for it. */
    Chunk chunkAt(long address) {
        Chunk found = chunk;
        while (found.previous != null && !found.holds(address)) {
            found = found.previous;
        }
        return found;
    }

    /** Whether an address is in this stack's memory, in use or not. */
    public boolean holds(long address) {
        for (Chunk candidate = first; candidate != null; candidate = candidate.next) {
            if (candidate.holds(address)) {
                return true;
            }
        }
        return false;
    }

    /** Whether an address is in the newest frame's part of the current chunk. */
    boolean newestFrameHolds(long address) {
        return usesInNewestChunk(address) && origin - address > frame.start;
    }

    boolean usesInNewestChunk(long address) {
        return address >= top && address < end;
    }

    /** The frame that has a token, if it is one of the newest few. */
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Frame nearFrameWith(MemorySegment.Scope token) {
        Frame near = frame;
        for (int steps = 0; near != null && near.token != token; steps++) {
            near = steps < NEAR_FRAMES ? near.outer : null;
        }
        return near;
    }

    /** The open frame whose memory holds an address, or null. */
    public @Nullable Frame frameAt(long address) {
        long limit = used();
        for (Chunk candidate = chunk; candidate != null; candidate = candidate.previous) {
            if (candidate.holds(address)) {
                return candidate.placeOf(address) > limit ? null : frameAtPlace(frame, candidate.placeOf(address));
            }
            limit = candidate.usedBefore;
        }
        return null;
    }

    private Frame frameAtPlace(Frame newest, long place) {
        if (newest.start < place) {
            return newest;
        }
        Frame[] byDepth = frames;
        int low = 0;
        int high = Math.min(newest.depth, byDepth.length) - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            Frame candidate = byDepth[middle];
            if (candidate != null && candidate.start < place) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return Objects.requireNonNullElse(byDepth[low], newest);
    }

    /** The open frame that has a token, or null. Any thread may ask, even while the user pushes and pops. */
    @Nullable
    Frame frameWith(MemorySegment.Scope token, long likelyPlace) {
        Frame newest = frame;
        Frame found = frameAtPlace(newest, likelyPlace);
        if (!found.has(token)) {
            found = newest;
            while (found != null && !found.has(token)) {
                found = found.outer;
            }
        }
        return found;
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void tidy(Stack stack, Frame popped) {
            stack.tidy(popped);
        }
    }
}
