package dev.ferrule.internal.binding;

import static dev.ferrule.internal.memory.Views.ACCESS;

import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.NioOwners;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * Points members to NIO buffers. Each common type of buffer has its own operation, whose first call on the buffer tells
 * the JIT its class.
 */
final class NioPointers {
    private NioPointers() {}

    private static void point(Object holder, int offset, MemorySegment memory, long extent, int use) {
        Owner owner = ACCESS.owner(holder);
        long slot = ACCESS.start(holder, Use.OUT) + offset;
        if (!Links.pointToBuffer(owner, slot, memory, extent, use)) {
            throw NioOwners.death(nameOf(holder.getClass(), offset) + " is dead: it ", memory.scope());
        }
    }

    /** Serves the rare types, and refuses what the others have found unfit. Finding a member's name is slow. */
    static void pointSlowly(Object holder, int offset, Buffer buffer, int use) {
        var _ = Args.address(buffer, nameOf(holder.getClass(), offset), use);
        point(holder, offset, MemorySegment.ofBuffer(buffer), Nio.room(buffer, Nio.shift(buffer)), use);
    }

    private static String nameOf(Class<?> holder, int offset) {
        return "The buffer for " + Pointers.nameOf(holder, offset);
    }

    static final class Bytes extends Late {
        static final Late LATE = new Bytes();

        @Override
        protected long apply(Object holder, Object target, int offset, long use) {
            ByteBuffer buffer = (ByteBuffer) target;
            if (buffer.isDirect()
                    && Nio.suits(buffer, ByteOrder.nativeOrder(), (int) use)
                    && ((use & Use.TEXT) == 0 || Args.endsInNul(buffer))) {
                point(holder, offset, MemorySegment.ofBuffer(buffer), Nio.room(buffer, 0), (int) use);
            } else {
                pointSlowly(holder, offset, buffer, (int) use);
            }
            return 0;
        }
    }

    static final class Ints extends Late {
        static final Late LATE = new Ints();

        @Override
        protected long apply(Object holder, Object target, int offset, long use) {
            IntBuffer buffer = (IntBuffer) target;
            if (buffer.isDirect() && Nio.suits(buffer, buffer.order(), (int) use)) {
                point(holder, offset, MemorySegment.ofBuffer(buffer), Nio.room(buffer, 2), (int) use);
            } else {
                pointSlowly(holder, offset, buffer, (int) use);
            }
            return 0;
        }
    }

    static final class Longs extends Late {
        static final Late LATE = new Longs();

        @Override
        protected long apply(Object holder, Object target, int offset, long use) {
            LongBuffer buffer = (LongBuffer) target;
            if (buffer.isDirect() && Nio.suits(buffer, buffer.order(), (int) use)) {
                point(holder, offset, MemorySegment.ofBuffer(buffer), Nio.room(buffer, 3), (int) use);
            } else {
                pointSlowly(holder, offset, buffer, (int) use);
            }
            return 0;
        }
    }

    static final class Floats extends Late {
        static final Late LATE = new Floats();

        @Override
        protected long apply(Object holder, Object target, int offset, long use) {
            FloatBuffer buffer = (FloatBuffer) target;
            if (buffer.isDirect() && Nio.suits(buffer, buffer.order(), (int) use)) {
                point(holder, offset, MemorySegment.ofBuffer(buffer), Nio.room(buffer, 2), (int) use);
            } else {
                pointSlowly(holder, offset, buffer, (int) use);
            }
            return 0;
        }
    }
}
