package dev.ferrule.system;

import dev.ferrule.internal.Apart;
import dev.ferrule.internal.Args;
import dev.ferrule.internal.Bridge;
import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Late;
import dev.ferrule.internal.Members;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.StructType;
import dev.ferrule.internal.Text;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Pointers;
import dev.ferrule.internal.memory.Unowned;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** The part of {@link Members} for nested structs, inline arrays and pointers. */
final class MemberAccess extends ScalarAccess {
    static {
        Bridge.offer(new MemberAccess());
    }

    private MemberAccess() {}

    @Override
    public <T extends Pointer> T nested(Struct<?> holder, int offset, T blank) {
        ((Pointer.Default) blank).place(holder.readable() + offset, holder.owner, holder.generation);
        if (blank instanceof CustomBuffer<?> array) {
            array.part = true;
        }
        return blank;
    }

    @Override
    public <T extends Struct<?>> T adopt(T struct, Owner owner) {
        struct.place(struct.address, owner, owner.generation);
        return struct;
    }

    @Override
    public ByteBuffer arrayBytes(Struct<?> holder, int offset, long bytes) {
        return holder.bytes(holder.readable() + offset, bytes);
    }

    @Override
    public String arrayString(Struct<?> holder, int offset, int length) {
        long address = holder.readable() + offset;
        String text = Text.UTF8.decode(address, Text.UTF8.length(address, length));
        Reference.reachabilityFence(holder.owner);
        return text;
    }

    @Override
    public void copyInto(Struct<?> holder, int offset, int length, Buffer value) {
        checkFits(holder, offset, length, value.remaining());
        long to = holder.writable() + offset;
        Raw.copy(
                BufferMembers.addressOf(value, value.isDirect(), holder, offset, Args.IN),
                to,
                Nio.remainingBytes(value));
        Args.keep(value, holder.owner);
    }

    @Override
    public void copyInto(Struct<?> holder, int offset, int length, CustomBuffer<?> value) {
        checkFits(holder, offset, length, value.remaining());
        value.copyTo(value.position, value.remaining(), holder.owner, holder.writable() + offset);
    }

    private static void checkFits(Struct<?> holder, int offset, int length, int count) {
        if (count > length) {
            throw new IllegalArgumentException(StructType.memberName(holder.getClass(), offset) + " holds " + length
                    + " elements, but was given " + count + ". Give fewer.");
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable Buffer value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            BufferMembers.point(
                    holder, offset, value, BufferMembers.addressOf(value, value.isDirect(), holder, offset, flags));
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable ByteBuffer value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            BufferMembers.Bytes.LATE.run(holder, value, offset, flags);
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable IntBuffer value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            BufferMembers.Ints.LATE.run(holder, value, offset, flags);
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable LongBuffer value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            BufferMembers.Longs.LATE.run(holder, value, offset, flags);
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable FloatBuffer value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            BufferMembers.Floats.LATE.run(holder, value, offset, flags);
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable Struct<?> value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            PointToStruct.LATE.run(holder, value, offset, flags);
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable CustomBuffer<?> value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            PointToBuffer.LATE.run(holder, value, offset, flags);
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable Pointer value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            Targets.store(holder.owner, holder.writable() + offset, value);
        }
    }

    private void putNull(Struct<?> holder, int offset, int flags) {
        if ((flags & Args.IN_OR_NULL) == 0) {
            throw new NullPointerException(
                    StructType.memberName(holder.getClass(), offset) + " is required, so it cannot be set to null.");
        }
        putAddress(holder, offset, 0);
    }

    @Override
    public void chain(Struct<?> holder, int offset, Struct<?> value) {
        long slot = holder.writable() + offset;
        long next = value.writable();
        // Adding the struct that is in front already must not make it follow itself.
        if (Raw.getLong(slot) != next) {
            Pointers.copyPointer(holder.owner, slot, value.owner, next + offset);
        }
        Targets.store(holder.owner, slot, value, Args.IN);
    }

    @Override
    public <T extends Pointer> @Nullable T target(Struct<?> holder, int offset, T blank) {
        return Follow.LATE.run(holder, blank, offset, 0) == 0 ? null : blank;
    }

    @Override
    public @Nullable ByteBuffer targetBytes(Struct<?> holder, int offset, long bytes) {
        if (holder.owner == Unowned.INSTANCE) {
            long address = getLong(holder, offset);
            // Spelled out, since one more call would put the buffer's constructors beyond C2's inlining depth.
            return address == 0
                    ? null
                    : Raw.segment(address, Checks.bufferSize(bytes))
                            .asByteBuffer()
                            .order(ByteOrder.nativeOrder());
        }
        Link link = follow(holder, offset);
        return link == null ? null : Targets.bytes(link, bytes);
    }

    @Override
    public @Nullable ByteBuffer targetText(Struct<?> holder, int offset) {
        Link link = follow(holder, offset);
        return link == null ? null : Targets.bytes(link, Targets.textLength(link));
    }

    @Override
    public @Nullable String targetString(Struct<?> holder, int offset) {
        Link link = follow(holder, offset);
        String text = link == null ? null : Text.UTF8.decode(link.address(), Targets.textLength(link));
        Reference.reachabilityFence(link);
        return text;
    }

    @Override
    public long targetAddress(Struct<?> holder, int offset) {
        Link link = follow(holder, offset);
        return link == null ? 0 : link.address();
    }

    private static @Nullable Link follow(Struct<?> holder, int offset) {
        long value = Raw.getLong(holder.readable(), offset);
        return value == 0 ? null : follow(holder.owner, holder.getClass(), holder.address, offset, value);
    }

    /** Takes the holder apart, so that it does not escape if this is not inlined. */
    private static Link follow(Owner owner, Class<?> type, long struct, int offset, long value) {
        Link link = Targets.follow(owner, struct + offset, value);
        if (!link.isAlive()) {
            throw link.death(StructType.memberName(type, offset));
        }
        return link;
    }

    private static final class PointToStruct extends Late {
        static final Late LATE = new PointToStruct();

        @Override
        protected long apply(Object view, Object target, int offset, long flags) {
            Struct<?> holder = (Struct<?>) view;
            Targets.store(holder.owner, holder.writable() + offset, (Struct<?>) target, (int) flags);
            return 0;
        }
    }

    private static final class PointToBuffer extends Late {
        static final Late LATE = new PointToBuffer();

        @Override
        protected long apply(Object view, Object target, int offset, long flags) {
            Struct<?> holder = (Struct<?>) view;
            Targets.store(holder.owner, holder.writable() + offset, (CustomBuffer<?>) target, (int) flags);
            return 0;
        }
    }

    /** Gives the target's address, having placed the blank view on it. */
    private static final class Follow extends Late {
        static final Late LATE = new Follow();

        @Override
        protected long apply(Object view, Object target, int offset, long none) {
            Struct<?> holder = (Struct<?>) view;
            Pointer.Default blank = (Pointer.Default) target;
            long value = Raw.getLong(holder.readable(), offset);
            Owner plain = holder.owner.plainOwnerOf(value);
            if (plain != null) {
                blank.place(value, plain, plain.generation);
            } else if (value != 0) {
                Owner owner = holder.owner;
                Class<?> type = holder.getClass();
                long struct = holder.address;
                Targets.place(blank, Apart.get(() -> follow(owner, type, struct, offset, value)));
            }
            Reference.reachabilityFence(holder.owner);
            return value;
        }
    }
}
