package dev.ferrule.system;

import dev.ferrule.internal.Args;
import dev.ferrule.internal.Bridge;
import dev.ferrule.internal.Members;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.StructType;
import dev.ferrule.internal.Text;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Pointers;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The part of {@link Members} for nested structs, inline arrays and pointers. */
final class MemberAccess extends ScalarAccess {
    static {
        Bridge.offer(new MemberAccess());
    }

    private MemberAccess() {}

    @Override
    public <T extends Pointer.Default> T nested(Struct<?> holder, int offset, T blank) {
        blank.place(holder.readable() + offset, holder.owner, holder.generation);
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
        Raw.copy(addressOf(value, holder, offset, Args.IN), to, Nio.remainingBytes(value));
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
            return;
        }
        long address = addressOf(value, holder, offset, flags);
        if ((flags & Args.TEXT) != 0 && !Args.endsInNul((ByteBuffer) value)) {
            throw Args.unterminated(StructType.memberName(holder.getClass(), offset));
        }
        Pointers.store(holder.owner, holder.writable() + offset, address, value);
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable Struct<?> value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            Targets.store(holder.owner, holder.writable() + offset, value, flags);
        }
    }

    @Override
    public void putPointer(Struct<?> holder, int offset, @Nullable CustomBuffer<?> value, int flags) {
        if (value == null) {
            putNull(holder, offset, flags);
        } else {
            Targets.store(holder.owner, holder.writable() + offset, value, flags);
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

    private static long addressOf(Buffer value, Struct<?> holder, int offset, int flags) {
        try {
            return Nio.address(value, "", flags);
        } catch (IllegalArgumentException | UnsupportedOperationException refused) {
            // Asked again, since finding the member's name is too slow to do each time.
            return Nio.address(value, "The buffer for " + StructType.memberName(holder.getClass(), offset), flags);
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
    public <T extends Pointer.Default> @Nullable T target(Struct<?> holder, int offset, T blank) {
        Link link = follow(holder, offset);
        return link == null ? null : Targets.place(blank, link);
    }

    @Override
    public @Nullable ByteBuffer targetBytes(Struct<?> holder, int offset, long bytes) {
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

    private @Nullable Link follow(Struct<?> holder, int offset) {
        long value = getLong(holder, offset);
        if (value == 0) {
            return null;
        }
        Link link = Targets.follow(holder.owner, holder.address + offset, value);
        if (!link.isAlive()) {
            throw link.death(StructType.memberName(holder.getClass(), offset));
        }
        return link;
    }
}
