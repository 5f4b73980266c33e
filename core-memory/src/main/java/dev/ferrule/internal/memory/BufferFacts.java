package dev.ferrule.internal.memory;

import dev.ferrule.internal.Nio;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;

/**
 * What it takes to find a direct buffer's owner, or to say why it has none. A slow path is given this, so that the buffer
 * itself does not escape.
 *
 * @param address that of its position
 */
record BufferFacts(Class<?> implementation, MemorySegment.Scope scope, long address, int position, int capacity) {
    static BufferFacts of(Buffer buffer) {
        MemorySegment remaining = MemorySegment.ofBuffer(buffer);
        return new BufferFacts(
                buffer.getClass(), remaining.scope(), remaining.address(), buffer.position(), buffer.capacity());
    }

    /** The address of its first element. */
    long start() {
        return address - ((long) position << Nio.shift(implementation));
    }

    /** From its position to its capacity. */
    long bytes() {
        return (long) (capacity - position) << Nio.shift(implementation);
    }

    /** The class as users know it, such as {@code IntBuffer}. */
    static Class<?> publicClass(Class<?> implementation) {
        Class<?> type = implementation;
        while (type.getSuperclass() != Buffer.class) {
            type = type.getSuperclass();
        }
        return type;
    }

    Class<?> type() {
        return publicClass(implementation);
    }
}
