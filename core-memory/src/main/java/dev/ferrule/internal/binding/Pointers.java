package dev.ferrule.internal.binding;

import static dev.ferrule.internal.memory.Views.ACCESS;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Stub;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.internal.struct.StructType;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.Pointer;
import dev.ferrule.system.Struct;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Sets and follows the pointer members of a struct. Each setter takes flags of {@link Use}. */
public final class Pointers {
    private Pointers() {}

    /** Points a member to a raw address, and drops its link. */
    public static void toAddress(Pointer.Default holder, int offset, long address) {
        ToAddress.LATE.run(holder, holder, offset, address);
    }

    public static void toStruct(Struct<?> holder, int offset, @Nullable Object struct, int use) {
        if (struct == null) {
            toNull(holder, offset, use);
        } else {
            ToStruct.LATE.run(holder, struct, offset, use);
        }
    }

    /** For a {@link CustomBuffer}. */
    public static void toArray(Struct<?> holder, int offset, @Nullable Object buffer, int use) {
        if (buffer == null) {
            toNull(holder, offset, use);
        } else {
            ToArray.LATE.run(holder, buffer, offset, use);
        }
    }

    public static void toBuffer(Struct<?> holder, int offset, @Nullable ByteBuffer buffer, int use) {
        if (buffer == null) {
            toNull(holder, offset, use);
        } else {
            NioPointers.Bytes.LATE.run(holder, buffer, offset, use);
        }
    }

    public static void toBuffer(Struct<?> holder, int offset, @Nullable IntBuffer buffer, int use) {
        if (buffer == null) {
            toNull(holder, offset, use);
        } else {
            NioPointers.Ints.LATE.run(holder, buffer, offset, use);
        }
    }

    public static void toBuffer(Struct<?> holder, int offset, @Nullable LongBuffer buffer, int use) {
        if (buffer == null) {
            toNull(holder, offset, use);
        } else {
            NioPointers.Longs.LATE.run(holder, buffer, offset, use);
        }
    }

    public static void toBuffer(Struct<?> holder, int offset, @Nullable FloatBuffer buffer, int use) {
        if (buffer == null) {
            toNull(holder, offset, use);
        } else {
            NioPointers.Floats.LATE.run(holder, buffer, offset, use);
        }
    }

    public static void toBuffer(Struct<?> holder, int offset, @Nullable Buffer buffer, int use) {
        if (buffer == null) {
            toNull(holder, offset, use);
        } else {
            NioPointers.pointSlowly(holder, offset, buffer, use);
        }
    }

    /** For a callback, or a handle that is a Java object. */
    public static void toObject(Struct<?> holder, int offset, @Nullable Pointer object, int use) {
        if (object == null) {
            toNull(holder, offset, use);
            return;
        }
        long slot = ACCESS.writable(holder) + offset;
        if (object instanceof Pointer.Default handle) {
            Links.point(
                    ACCESS.owner(holder),
                    slot,
                    ACCESS.readable(handle),
                    0,
                    ACCESS.owner(handle),
                    ACCESS.generation(handle));
        } else {
            Stub.point(ACCESS.owner(holder), slot, object.address());
        }
    }

    private static void toNull(Struct<?> holder, int offset, int use) {
        if ((use & Use.IN_OR_NULL) == 0) {
            throw new NullPointerException(
                    nameOf(holder.getClass(), offset) + " is required, so it cannot be set to null.");
        }
        toAddress(holder, offset, 0);
    }

    static String nameOf(Class<?> holder, int offset) {
        return StructType.memberName(holder, offset);
    }

    /** Places a blank view on this many bytes of a member's target. This and the rest give null or 0 for NULL. */
    public static <T> @Nullable T target(Struct<?> holder, int offset, long bytes, T blank) {
        return Target.LATE.run(holder, blank, offset, bytes) == 0 ? null : blank;
    }

    public static @Nullable ByteBuffer targetBytes(Struct<?> holder, int offset, long bytes) {
        long value = Members.getLong(holder, offset);
        if (value == 0) {
            return null;
        }
        MemorySegment.Scope scope =
                quickScopeApart(ACCESS.owner(holder), ACCESS.readable(holder) + offset, value, bytes);
        return scope != null
                ? Nio.bytes(value, bytes, scope)
                : follow(holder, offset, value, bytes).bytes(bytes);
    }

    private static MemorySegment.@Nullable Scope quickScopeApart(Owner holder, long slot, long value, long bytes) {
        return Slow.quickScope(holder, slot, value, bytes);
    }

    /** The bytes before the NUL. */
    public static @Nullable ByteBuffer targetText(Struct<?> holder, int offset) {
        Link link = follow(holder, offset);
        return link == null ? null : link.bytes(link.textLength(Text.UTF8));
    }

    public static @Nullable String targetString(Struct<?> holder, int offset) {
        Link link = follow(holder, offset);
        return link == null ? null : link.text(Text.UTF8);
    }

    public static long targetAddress(Struct<?> holder, int offset) {
        Link link = follow(holder, offset);
        return link == null ? 0 : link.address();
    }

    private static @Nullable Link follow(Struct<?> holder, int offset) {
        long value = Raw.getLong(ACCESS.readable(holder), offset);
        return value == 0 ? null : follow(holder, offset, value, 0);
    }

    private static Link follow(Object holder, int offset, long value, long bytes) {
        return followApart(ACCESS.owner(holder), holder.getClass(), ACCESS.readable(holder), offset, value, bytes);
    }

    private static Link followApart(Owner holder, Class<?> type, long struct, int offset, long value, long bytes) {
        return Slow.follow(holder, type, struct, offset, value, bytes);
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static MemorySegment.@Nullable Scope quickScope(Owner holder, long slot, long value, long bytes) {
            Owner target = Links.quickOwner(holder, slot, value, bytes);
            return target == null ? null : target.scope(value);
        }

        static Link follow(Owner holder, Class<?> type, long struct, int offset, long value, long bytes) {
            Link link = Links.follow(holder, struct + offset, value, bytes);
            if (!link.serves(bytes)) {
                throw link.refusal(nameOf(type, offset), bytes);
            }
            return link;
        }
    }

    private static final class ToAddress extends Late {
        static final Late LATE = new ToAddress();

        @Override
        protected long apply(Object holder, Object unused, int offset, long value) {
            Links.pointRaw(ACCESS.owner(holder), ACCESS.writable(holder) + offset, value);
            return 0;
        }
    }

    private static final class ToStruct extends Late {
        static final Late LATE = new ToStruct();

        @Override
        protected long apply(Object holder, Object target, int offset, long use) {
            long slot = ACCESS.start(holder, Use.OUT) + offset;
            long address = ACCESS.start(target, (int) use);
            Links.point(
                    ACCESS.owner(holder),
                    slot,
                    address,
                    Link.UNKNOWN_EXTENT,
                    ACCESS.owner(target),
                    ACCESS.generation(target),
                    (int) use | Use.SELF_SIZED);
            return 0;
        }
    }

    private static final class ToArray extends Late {
        static final Late LATE = new ToArray();

        @Override
        protected long apply(Object holder, Object target, int offset, long use) {
            CustomBuffer<?> buffer = (CustomBuffer<?>) target;
            long slot = ACCESS.start(holder, Use.OUT) + offset;
            long size = buffer.sizeof();
            int position = buffer.position();
            long address = ACCESS.start(buffer, (int) use) + position * size;
            if ((use & Use.NONEMPTY) != 0 && position != 0 && !buffer.hasRemaining()) {
                throw Checks.unflipped("The buffer for " + nameOf(holder.getClass(), offset));
            }
            long extent = (buffer.capacity() - position) * size;
            Links.point(
                    ACCESS.owner(holder), slot, address, extent, ACCESS.owner(buffer), ACCESS.generation(buffer), (int)
                            use);
            return 0;
        }
    }

    /** Gives the target's address, having placed the blank view on it. */
    private static final class Target extends Late {
        static final Late LATE = new Target();

        @Override
        protected long apply(Object holder, Object blank, int offset, long bytes) {
            long struct = ACCESS.start(holder, Use.IN);
            long value = Raw.getLong(struct, offset);
            if (value != 0) {
                Owner target = Links.quickOwner(ACCESS.owner(holder), struct + offset, value, bytes);
                if (target != null) {
                    Views.ownedBy(blank, value, target);
                } else {
                    Views.onTarget(blank, follow(holder, offset, value, bytes), bytes);
                }
            }
            Reference.reachabilityFence(ACCESS.owner(holder));
            return value;
        }
    }
}
