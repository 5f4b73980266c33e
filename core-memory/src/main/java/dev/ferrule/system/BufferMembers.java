package dev.ferrule.system;

import dev.ferrule.internal.Args;
import dev.ferrule.internal.Late;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.StructType;
import dev.ferrule.internal.memory.Pointers;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * Points members to NIO buffers. Each common type of buffer has its own operation, since one for all would compile to
 * more than C2 inlines.
 */
final class BufferMembers {
    private BufferMembers() {}

    /** The caller asks {@code isDirect()}, since that call's type profile tells the JIT the buffer's class. */
    static long addressOf(Buffer value, boolean direct, Struct<?> holder, int offset, int flags) {
        if (direct && ((flags & Args.OUT) == 0 || !value.isReadOnly())) {
            return Nio.direct(value, "", Args.IN);
        }
        // Finding the member's name is too slow to do each time.
        return Nio.address(value, "The buffer for " + StructType.memberName(holder.getClass(), offset), flags);
    }

    static void point(Struct<?> holder, int offset, Buffer buffer, long address) {
        Pointers.store(holder.owner, holder.writable(), offset, address, buffer);
    }

    static final class Bytes extends Late {
        static final Late LATE = new Bytes();

        @Override
        protected long apply(Object view, Object target, int offset, long flags) {
            Struct<?> holder = (Struct<?>) view;
            ByteBuffer buffer = (ByteBuffer) target;
            long address = addressOf(buffer, buffer.isDirect(), holder, offset, (int) flags);
            if ((flags & Args.TEXT) != 0 && !Args.endsInNul(buffer)) {
                throw Args.unterminated(StructType.memberName(holder.getClass(), offset));
            }
            point(holder, offset, buffer, address);
            return 0;
        }
    }

    static final class Ints extends Late {
        static final Late LATE = new Ints();

        @Override
        protected long apply(Object view, Object target, int offset, long flags) {
            Struct<?> holder = (Struct<?>) view;
            IntBuffer buffer = (IntBuffer) target;
            long address = addressOf(buffer, buffer.isDirect(), holder, offset, (int) flags);
            point(holder, offset, buffer, address);
            return 0;
        }
    }

    static final class Longs extends Late {
        static final Late LATE = new Longs();

        @Override
        protected long apply(Object view, Object target, int offset, long flags) {
            Struct<?> holder = (Struct<?>) view;
            LongBuffer buffer = (LongBuffer) target;
            long address = addressOf(buffer, buffer.isDirect(), holder, offset, (int) flags);
            point(holder, offset, buffer, address);
            return 0;
        }
    }

    static final class Floats extends Late {
        static final Late LATE = new Floats();

        @Override
        protected long apply(Object view, Object target, int offset, long flags) {
            Struct<?> holder = (Struct<?>) view;
            FloatBuffer buffer = (FloatBuffer) target;
            long address = addressOf(buffer, buffer.isDirect(), holder, offset, (int) flags);
            point(holder, offset, buffer, address);
            return 0;
        }
    }
}
