package dev.ferrule.internal.binding;

import static dev.ferrule.internal.memory.Views.ACCESS;

import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.memory.Copies;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.Pointer;
import dev.ferrule.system.Struct;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/**
 * Checked access to the numbers, nested structs and inline arrays of a struct. What takes a {@code Pointer.Default} also
 * works on the element at a struct buffer's position.
 */
public final class Members {
    private Members() {}

    public static byte getByte(Pointer.Default holder, int offset) {
        return (byte) GetByte.LATE.run(holder, holder, offset, 0);
    }

    public static void putByte(Pointer.Default holder, int offset, byte value) {
        PutByte.LATE.run(holder, holder, offset, value);
    }

    public static short getShort(Pointer.Default holder, int offset) {
        return (short) GetShort.LATE.run(holder, holder, offset, 0);
    }

    public static void putShort(Pointer.Default holder, int offset, short value) {
        PutShort.LATE.run(holder, holder, offset, value);
    }

    public static int getInt(Pointer.Default holder, int offset) {
        return (int) GetInt.LATE.run(holder, holder, offset, 0);
    }

    public static void putInt(Pointer.Default holder, int offset, int value) {
        PutInt.LATE.run(holder, holder, offset, value);
    }

    public static long getLong(Pointer.Default holder, int offset) {
        return GetLong.LATE.run(holder, holder, offset, 0);
    }

    public static void putLong(Pointer.Default holder, int offset, long value) {
        PutLong.LATE.run(holder, holder, offset, value);
    }

    public static float getFloat(Pointer.Default holder, int offset) {
        return Float.intBitsToFloat((int) GetInt.LATE.run(holder, holder, offset, 0));
    }

    public static void putFloat(Pointer.Default holder, int offset, float value) {
        PutInt.LATE.run(holder, holder, offset, Float.floatToRawIntBits(value));
    }

    public static double getDouble(Pointer.Default holder, int offset) {
        return Double.longBitsToDouble(getLong(holder, offset));
    }

    public static void putDouble(Pointer.Default holder, int offset, double value) {
        putLong(holder, offset, Double.doubleToRawLongBits(value));
    }

    public static long getCLong(Pointer.Default holder, int offset) {
        return Abi.WINDOWS ? getInt(holder, offset) : getLong(holder, offset);
    }

    public static void putCLong(Pointer.Default holder, int offset, long value) {
        (Abi.WINDOWS ? PutInt.LATE : PutLong.LATE).run(holder, holder, offset, value);
    }

    public static int getBits(Pointer.Default holder, int offset, int unitBytes, int shift, int width) {
        long bits = Raw.getUnsigned(ACCESS.readable(holder) + offset, unitBytes);
        Reference.reachabilityFence(ACCESS.owner(holder));
        return (int) (bits >>> shift & ((1L << width) - 1));
    }

    /** As in C, bits of the value beyond the field's width are dropped. */
    public static void putBits(Pointer.Default holder, int offset, int unitBytes, int shift, int width, int value) {
        long unit = ACCESS.writable(holder) + offset;
        long mask = ((1L << width) - 1) << shift;
        Raw.putUnsigned(unit, unitBytes, (Raw.getUnsigned(unit, unitBytes) & ~mask) | ((long) value << shift & mask));
        Reference.reachabilityFence(ACCESS.owner(holder));
    }

    /** Places a blank view on a nested struct. */
    public static <T> T nested(Pointer.Default holder, int offset, T blank) {
        ACCESS.place(blank, ACCESS.readable(holder) + offset, ACCESS.owner(holder), ACCESS.generation(holder));
        return blank;
    }

    /** Places a blank buffer on an inline array. */
    public static <T> T nestedArray(Pointer.Default holder, int offset, T blank) {
        ACCESS.markPart(blank);
        return nested(holder, offset, blank);
    }

    public static ByteBuffer arrayBytes(Pointer.Default holder, int offset, long bytes) {
        long address = ACCESS.readable(holder) + offset;
        return Nio.bytes(address, bytes, ACCESS.owner(holder).scope(address), ACCESS.generation(holder));
    }

    /** The text in an inline array, up to its NUL or its end. */
    public static String arrayString(Pointer.Default holder, int offset, int length) {
        long address = ACCESS.readable(holder) + offset;
        String text = Text.UTF8.decode(address, Text.UTF8.length(address, length));
        Reference.reachabilityFence(ACCESS.owner(holder));
        return text;
    }

    /** Fills the start of an inline array, for which {@link Args#fits} has accepted the value. */
    public static void copyInto(Struct<?> holder, int offset, Buffer value) {
        Raw.copy(Nio.address(value, "", Use.IN), ACCESS.writable(holder) + offset, Nio.remainingBytes(value));
        Args.keep(value, ACCESS.owner(holder));
    }

    public static void copyInto(Struct<?> holder, int offset, CustomBuffer<?> value, long pointers) {
        long to = ACCESS.writable(holder) + offset;
        Copies.many(
                ACCESS.owner(value),
                value.address(),
                ACCESS.owner(holder),
                to,
                value.remaining(),
                value.sizeof(),
                pointers);
    }

    /** Copies a struct into a holder. {@link Copies} explains the mask. */
    public static void copy(Object source, Pointer.Default holder, int offset, int size, long pointers) {
        long from = ACCESS.readable(source);
        Copies.one(ACCESS.owner(source), from, ACCESS.owner(holder), ACCESS.writable(holder) + offset, size, pointers);
    }

    private static final class GetByte extends Late {
        static final Late LATE = new GetByte();

        @Override
        protected long apply(Object holder, Object unused, int offset, long none) {
            long value = Raw.getByte(ACCESS.readable(holder), offset);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return value;
        }
    }

    private static final class PutByte extends Late {
        static final Late LATE = new PutByte();

        @Override
        protected long apply(Object holder, Object unused, int offset, long value) {
            Raw.putByte(ACCESS.writable(holder), offset, (byte) value);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return 0;
        }
    }

    private static final class GetShort extends Late {
        static final Late LATE = new GetShort();

        @Override
        protected long apply(Object holder, Object unused, int offset, long none) {
            long value = Raw.getShort(ACCESS.readable(holder), offset);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return value;
        }
    }

    private static final class PutShort extends Late {
        static final Late LATE = new PutShort();

        @Override
        protected long apply(Object holder, Object unused, int offset, long value) {
            Raw.putShort(ACCESS.writable(holder), offset, (short) value);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return 0;
        }
    }

    private static final class GetInt extends Late {
        static final Late LATE = new GetInt();

        @Override
        protected long apply(Object holder, Object unused, int offset, long none) {
            long value = Raw.getInt(ACCESS.readable(holder), offset);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return value;
        }
    }

    private static final class PutInt extends Late {
        static final Late LATE = new PutInt();

        @Override
        protected long apply(Object holder, Object unused, int offset, long value) {
            Raw.putInt(ACCESS.writable(holder), offset, (int) value);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return 0;
        }
    }

    private static final class GetLong extends Late {
        static final Late LATE = new GetLong();

        @Override
        protected long apply(Object holder, Object unused, int offset, long none) {
            long value = Raw.getLong(ACCESS.readable(holder), offset);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return value;
        }
    }

    private static final class PutLong extends Late {
        static final Late LATE = new PutLong();

        @Override
        protected long apply(Object holder, Object unused, int offset, long value) {
            Raw.putLong(ACCESS.writable(holder), offset, value);
            Reference.reachabilityFence(ACCESS.owner(holder));
            return 0;
        }
    }
}
