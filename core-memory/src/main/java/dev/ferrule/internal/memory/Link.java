package dev.ferrule.internal.memory;

import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;

/**
 * What one pointer leads to, read out of its {@link LinkPage} for a slow path. Holding it keeps collected memory alive.
 *
 * @param extent how many bytes there are from the address on
 * @param target an {@link Owner}, or the scope of an NIO buffer that Ferrule did not allocate
 */
public record Link(long address, long extent, Object target, int generation) {
    public static final long UNKNOWN_EXTENT = Long.MAX_VALUE;

    public boolean isAlive() {
        return isAlive(target, generation);
    }

    static boolean isAlive(Object target, int generation) {
        return target instanceof Owner owner ? owner.isAlive(generation) : ((MemorySegment.Scope) target).isAlive();
    }

    /** The owner for a view of the first bytes of the target. */
    public Owner owner(long bytes) {
        return target instanceof Owner owner
                ? owner
                : Container.of(Raw.segment(address, bytes, (MemorySegment.Scope) target));
    }

    public ByteBuffer bytes(long size) {
        MemorySegment.Scope scope = target instanceof Owner owner ? owner.scope(address) : (MemorySegment.Scope) target;
        return Nio.bytes(address, size, scope, generation);
    }

    /** The text before the terminator, within the target if its size is known. */
    public String text(Text encoding) {
        String text = encoding.decode(address, textLength(encoding));
        Reference.reachabilityFence(this);
        return text;
    }

    public int textLength(Text encoding) {
        return encoding.length(address, (int) Math.min(extent, Integer.MAX_VALUE));
    }

    public boolean serves(long bytes) {
        return isAlive() && bytes <= extent;
    }

    /** Says why the named pointer does not lead to this many live bytes. */
    public RuntimeException refusal(String pointer, long bytes) {
        String subject = pointer + " points to memory that ";
        if (!isAlive()) {
            return target instanceof Owner owner
                    ? owner.death(subject)
                    : new IllegalStateException(subject + Container.CLOSED);
        }
        return new IllegalArgumentException(pointer + " leads to " + extent + " bytes, but its count asks for " + bytes
                + ". Lower the count, or give a larger buffer; one that was filled needs a flip() first.");
    }
}
