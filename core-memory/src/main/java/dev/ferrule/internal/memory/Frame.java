package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Apart;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The owner of everything at one depth of a stack. It is reused by each push to that depth. */
@SuppressWarnings("ReferenceEquality") // a token is its identity
public final class Frame extends Owner {
    static final String POPPED = "was on a MemoryStack frame that has been popped. Allocate it in the caller's frame,"
            + " or with malloc() or calloc().";

    /** Keeps the generations of a stack's frames far apart, since their links share pages. */
    private static final int GENERATIONS_APART = 0x9E3779B8;

    final Stack stack;
    final @Nullable Frame outer;
    final int depth;

    @Nullable
    Frame inner;

    /** How many bytes of the stack were in use at the push. */
    long start;

    /** Whether the pop has more to do than move the top. */
    boolean untidy;

    /** Whether a link that was written in this life may lead out of the frame, and so die first. */
    boolean linksOutward;

    /** The range of slots whose links may keep collected memory alive, which the pop must end. */
    private long firstKeeping = Long.MAX_VALUE;

    private long lastKeeping;

    /** The chunk that issued {@link #token}. */
    private @Nullable Chunk tokenChunk;

    /** What few frames have. Other threads reach it too, under this frame's lock. */
    private volatile @Nullable Extras extras;

    private static final class Extras {
        final Map<Chunk, MemorySegment.Scope> tokens = new ConcurrentHashMap<>();
        final Map<Long, Stack> guests = new HashMap<>();
        final List<Hold> holds = new ArrayList<>();
    }

    Frame(Stack stack, @Nullable Frame outer, int serial) {
        this.stack = stack;
        this.outer = outer;
        this.depth = outer == null ? 0 : outer.depth + 1;
        generation = serial * GENERATIONS_APART;
    }

    @Override
    String causeOfDeath() {
        return POPPED;
    }

    @Override
    public void free(Class<?> view, int viewGeneration, long address, long bytes) {
        throw cannotFree(view, "it lives on a MemoryStack. Remove the free; popping the frame releases it.");
    }

    @Override
    public MemorySegment.Scope scope(long address) {
        Chunk chunk = tokenChunk;
        return scopeIn(chunk != null && token != null && chunk.holds(address) ? chunk : stack.chunkAt(address));
    }

    /** The token for this frame's buffers in a chunk. Each life of the frame has new ones. */
    MemorySegment.Scope scopeIn(Chunk chunk) {
        MemorySegment.Scope issued = token;
        return issued != null && tokenChunk == chunk ? issued : issueApart(chunk);
    }

    private MemorySegment.Scope issueApart(Chunk chunk) {
        return Slow.issue(this, chunk);
    }

    private MemorySegment.Scope issue(Chunk chunk) {
        if (Debug.ON && history != null) {
            return closingScope();
        }
        if (token != null || !stack.isOnThisThread()) {
            return extraToken(chunk);
        }
        if (tokenChunk != chunk) {
            tokenChunk = chunk;
        }
        token = chunk.newToken();
        return token;
    }

    private synchronized MemorySegment.Scope extraToken(Chunk chunk) {
        return extras().tokens.computeIfAbsent(chunk, Chunk::newToken);
    }

    boolean has(MemorySegment.Scope candidate) {
        if (token == candidate) {
            return true;
        }
        Extras more = extras;
        return more != null && more.tokens.values().stream().anyMatch(other -> other == candidate);
    }

    @Override
    @Nullable
    LinkPage page(long slot, boolean create) {
        return stack.chunkAt(slot).pages.of(slot, create);
    }

    /** Lets go of the chunk that a closed frame used last. */
    void forgetChunk() {
        tokenChunk = null;
        links = null;
    }

    /** Notes that a link here leads to a target. */
    void noteTarget(long slot, Object target) {
        linksOutward = true;
        if (target instanceof Container || !(target instanceof Owner)) {
            firstKeeping = Math.min(firstKeeping, slot);
            lastKeeping = Math.max(lastKeeping, slot);
            untidy = true;
        }
    }

    /** Lets go of collected memory. False if the links lie too far apart, and the caller must drop them all. */
    boolean dropCollectedLinks() {
        long first = firstKeeping;
        long last = lastKeeping;
        if (first > last) {
            return true;
        }
        firstKeeping = Long.MAX_VALUE;
        lastKeeping = 0;
        LinkPage page = links;
        if (page == null || !page.covers(first) || !page.covers(last)) {
            return false;
        }
        for (int index = page.indexOf(first); index <= page.indexOf(last); index++) {
            page.erase(index);
        }
        return true;
    }

    @Override
    boolean mayHaveDeadLinks() {
        return linksOutward;
    }

    /** A pointer within a frame may have no link. */
    @Override
    Owner ownerOfUnlinked(long address) {
        return stack.frameAt(address) == this ? this : Unowned.INSTANCE;
    }

    /** A quick test that an address is in this frame. It may say no when unsure. */
    boolean surelyHolds(long address) {
        return stack.frame == this && stack.newestFrameHolds(address);
    }

    /** A stack for another thread's allocations in this frame, which dies with it. */
    synchronized Stack guest() {
        return extras().guests.computeIfAbsent(Thread.currentThread().threadId(), _ -> stack.newGuest());
    }

    synchronized void add(Hold hold) {
        List<Hold> holds = extras().holds;
        if (Integer.bitCount(holds.size()) == 1) {
            holds.removeIf(Hold::isReleased);
        }
        holds.add(hold);
    }

    private Extras extras() {
        Extras more = extras;
        if (more == null) {
            more = new Extras();
            extras = more;
            untidy = true;
        }
        return more;
    }

    /** Ends what only some frames have. This comes last in a pop, since a hold may throw. */
    void dropExtras() {
        Extras more = extras;
        if (more != null) {
            extras = null;
            for (Stack guest : more.guests.values()) {
                guest.frame.kill();
                guest.frame.dropExtras();
            }
            more.holds.forEach(Hold::lose);
        }
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static MemorySegment.Scope issue(Frame frame, Chunk chunk) {
            return frame.issue(chunk);
        }
    }
}
