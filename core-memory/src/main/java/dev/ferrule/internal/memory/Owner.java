package dev.ferrule.internal.memory;

import dev.ferrule.internal.jdk.Scopes;
import dev.ferrule.internal.raw.Names;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What a view's memory belongs to. A view keeps the generation that its owner had when the view was made, and is alive
 * while the two are equal. Generations are even; a view marks itself read-only by setting the low bit of its copy.
 */
public abstract class Owner {
    public static final int READ_ONLY = 1;
    static final int GENERATION_STEP = 2;

    public int generation;

    /** The page of links that was used last. Null if this memory has no link at all. */
    @Nullable
    LinkPage links;

    /** The scope that NIO buffers over this memory carry, once there is one. */
    MemorySegment.@Nullable Scope token;

    /** Behind a {@link #closingScope}. */
    private @Nullable Arena arena;

    /** Only in debug mode. */
    @Nullable
    History history;

    Owner() {}

    public final boolean isAlive(int viewGeneration) {
        return generation == (viewGeneration & ~READ_ONLY);
    }

    public final boolean hasLinks() {
        return links != null;
    }

    boolean mayHaveDeadLinks() {
        return links != null;
    }

    /** Why a view of the given generation may not be used: it is dead, or read-only. */
    public final RuntimeException refusal(Class<?> view, int viewGeneration) {
        return isAlive(viewGeneration)
                ? new UnsupportedOperationException("Cannot write to this " + Names.of(view)
                        + ": it was made over a read-only buffer. Make it over a writable one, or copy it.")
                : death("Cannot use this " + Names.of(view) + ": it ");
    }

    /** Completes a sentence about dead memory with the cause and the remedy. */
    public final IllegalStateException death(String subject) {
        return new IllegalStateException(subject + causeOfDeath() + Debug.describe(history));
    }

    /** Reads on from "it". */
    abstract String causeOfDeath();

    /**
     * Frees the memory on behalf of a view, or says why it cannot.
     *
     * @param bytes how much of the allocation the view covers, or {@link Long#MAX_VALUE} to claim all of it
     */
    public abstract void free(Class<?> view, int viewGeneration, long address, long bytes);

    /** The scope for an NIO buffer or a segment at an address in this memory. It keeps collected memory reachable. */
    public MemorySegment.Scope scope(long address) {
        return Scopes.UNOWNED;
    }

    /** The page that has the link of a slot in this memory. Null if it has none and none is or can be made. */
    @Nullable
    LinkPage page(long slot, boolean create) {
        return null;
    }

    /** The owner of what a pointer in this memory leads to, if it has no link. */
    Owner ownerOfUnlinked(long address) {
        return Unowned.INSTANCE;
    }

    /** A scope that really closes with this owner, so that Java's own {@code get} and {@code put} throw too. */
    @SuppressWarnings("MustBeClosedChecker") // bury() closes it
    final synchronized MemorySegment.Scope closingScope() {
        if (arena == null) {
            arena = Arena.ofShared();
            NioOwners.register(arena.scope(), this);
        }
        return arena.scope();
    }

    /** In debug mode, notes that the memory's life starts here. */
    final void noteBirth() {
        if (Debug.ON) {
            history = new History();
        }
    }

    /** Ends the life of every view made so far. */
    final void kill() {
        generation += GENERATION_STEP;
        bury();
    }

    /** Ends the life of the NIO buffers too. */
    final void bury() {
        token = null;
        if (Debug.ON && history != null) {
            history.end();
        }
        if (arena != null) {
            closeScope();
        }
    }

    private synchronized void closeScope() {
        Arena open = arena;
        arena = null; // its scope is a weak key to this owner
        if (open != null) {
            open.close();
        }
    }

    static IllegalStateException cannotFree(Class<?> view, String reason) {
        return new IllegalStateException("Cannot free this " + Names.of(view) + ": " + reason);
    }
}
