package dev.ferrule.internal.memory;

import dev.ferrule.internal.Raw;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What a pointer member leads to. Holding a link keeps collected memory alive.
 *
 * @param bytes how much memory there is from the address on, at most
 * @param scope the scope of a target that was given as an NIO buffer
 */
public record Link(long address, long bytes, Owner owner, int generation, MemorySegment.@Nullable Scope scope) {
    public boolean isAlive() {
        return owner.isAlive(generation) && (scope == null || scope.isAlive());
    }

    /** The scope for a buffer over the target. */
    public MemorySegment.Scope viewScope() {
        return scope != null ? scope : owner.scope();
    }

    /** An owner for views of a target that was given as an NIO buffer. */
    public Owner container() {
        return Container.of(Raw.segment(address, bytes, viewScope()));
    }

    /** Says that the named member points to dead memory, and why. */
    public IllegalStateException death(String member) {
        String subject = member + " points to memory that ";
        return owner.isAlive(generation)
                ? new IllegalStateException(
                        subject + "was in an Arena that has been closed. Close the arena after the last use.")
                : owner.death(subject);
    }
}
