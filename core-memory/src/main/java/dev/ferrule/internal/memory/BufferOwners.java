package dev.ferrule.internal.memory;

import dev.ferrule.internal.Nio;
import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Finds the owner of an NIO buffer's memory from the scope that the buffer carries. */
public final class BufferOwners {
    private static final WeakIdentityMap<MemorySegment.Scope, WeakReference<Stack>> STACKS = new WeakIdentityMap<>();

    private BufferOwners() {}

    static void register(Stack stack) {
        STACKS.put(stack.scope, new WeakReference<>(stack));
    }

    /** Gives a block from {@link Heap} an identity, and returns it as a buffer in native order. */
    public static ByteBuffer adopt(long address, long size, boolean aligned) {
        Allocation allocation = aligned ? new Allocation.Aligned(address, size) : new Allocation(address, size);
        return Nio.bytes(address, size, allocation.tracked().firstScope());
    }

    /** The owner for views that are laid over a buffer. */
    public static Owner ofContainer(Buffer buffer) {
        Owner known = find(BufferFacts.of(buffer), "use");
        return known != null ? known : Container.of(buffer);
    }

    /** Frees the whole allocation that a buffer starts at. */
    public static void free(Buffer buffer) {
        BufferFacts facts = direct(buffer);
        Owner owner = freeable(facts);
        owner.free(facts.type(), owner.generation, facts.start(), Long.MAX_VALUE);
    }

    /** Frees a buffer's allocation, and returns the address of a block of another size with its contents. */
    public static long reallocate(Buffer buffer, long newSize) {
        BufferFacts facts = direct(buffer);
        return Heap.reallocate(freeable(facts), facts.type(), facts.start(), newSize);
    }

    private static BufferFacts direct(Buffer buffer) {
        if (!buffer.isDirect()) {
            throw Container.refuseFree(BufferFacts.publicClass(buffer.getClass()));
        }
        return BufferFacts.of(buffer);
    }

    private static Owner freeable(BufferFacts buffer) {
        Owner owner = find(buffer, "free");
        if (owner == null) {
            throw Container.refuseFree(buffer.type());
        }
        return owner;
    }

    /**
     * The owner of a direct buffer, or null if the collector, an arena or another library frees it.
     *
     * @throws IllegalStateException if the memory is known to be dead
     */
    static @Nullable Owner find(BufferFacts buffer, String action) {
        MemorySegment.Scope scope = buffer.scope();
        if (Scopes.same(scope, Scopes.UNOWNED)) {
            return Unowned.INSTANCE;
        }
        if (Scopes.isToken(scope)) {
            Owner allocation = BufferTable.find(scope, buffer.start());
            if (allocation == null) {
                throw dead(buffer, action, "it was freed already. Call memFree() once, after the last use.");
            }
            return allocation;
        }
        if (Scopes.neverCloses(scope)) {
            return null;
        }
        if (!scope.isAlive()) {
            throw closed(buffer, action);
        }
        Owner debugged = Debug.ON ? Debug.ownerOf(scope) : null;
        if (debugged != null) {
            return debugged;
        }
        WeakReference<Stack> reference = STACKS.get(scope);
        Stack stack = reference == null ? null : reference.get();
        if (stack == null) {
            return null;
        }
        Frame frame = stack.frameAt(buffer.start());
        if (frame == null && buffer.capacity() > 0) {
            throw dead(buffer, action, "it " + Frame.POPPED);
        }
        return frame == null ? stack.frame : frame;
    }

    /** Says why a buffer's scope has closed. In debug mode, those of freed and popped buffers do. */
    public static IllegalStateException closed(Buffer buffer, String action) {
        return closed(BufferFacts.of(buffer), action);
    }

    static IllegalStateException closed(BufferFacts buffer, String action) {
        Owner owner = Debug.ON ? Debug.ownerOf(buffer.scope()) : null;
        return owner != null
                ? owner.death(subject(buffer, action) + "it ")
                : dead(buffer, action, "its Arena has been closed. Close the arena after the last use.");
    }

    private static IllegalStateException dead(BufferFacts buffer, String action, String reason) {
        return new IllegalStateException(subject(buffer, action) + reason);
    }

    private static String subject(BufferFacts buffer, String action) {
        return "Cannot " + action + " this " + Owner.nameOf(buffer.type()) + ": ";
    }
}
