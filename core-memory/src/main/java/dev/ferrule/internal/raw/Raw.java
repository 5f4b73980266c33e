package dev.ferrule.internal.raw;

import dev.ferrule.internal.jdk.Apart;
import dev.ferrule.internal.jdk.Calls;
import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.jdk.Scopes;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.function.Consumer;

/** Every read and write of native memory. Nothing here checks that the memory is there. */
@SuppressWarnings("restricted")
public final class Raw {
    private static final MemorySegment ALL = addressSpace();

    /**
     * A base below this, plus a small offset, is provably inside {@link #ALL}. So one test of the base, which the members
     * of a struct share, replaces FFM's test of each access; for a {@link #base} it folds away too.
     */
    private static final long ADDRESS_LIMIT = 1L << 62;

    /** From here, a vectorised copy of {@link #ZEROS} beats a store for each word. */
    private static final long ZEROED_BY_COPY = 128;

    private static final int COPIED_BY_WORDS = 128;
    private static final byte[] ZEROS = new byte[1024];

    private static final VarHandle BYTE = exact(ValueLayout.JAVA_BYTE);
    private static final VarHandle SHORT = exact(ValueLayout.JAVA_SHORT_UNALIGNED);
    private static final VarHandle INT = exact(ValueLayout.JAVA_INT_UNALIGNED);
    private static final VarHandle LONG = exact(ValueLayout.JAVA_LONG_UNALIGNED);

    private Raw() {}

    private static MemorySegment addressSpace() {
        try {
            return MemorySegment.NULL.reinterpret(Long.MAX_VALUE, new Scopes.Lender(Scopes.UNOWNED), null);
        } catch (IllegalCallerException denied) {
            throw Calls.accessDenied(denied);
        }
    }

    private static VarHandle exact(ValueLayout layout) {
        return layout.varHandle().withInvokeExactBehavior();
    }

    /** The same address, in a form that tells the JIT it leaves room for any element's offset. */
    public static long base(long address) {
        return address & (ADDRESS_LIMIT / 2 - 1);
    }

    /** The same again, which also tells the JIT that it is not NULL. */
    public static long arrayBase(long address) {
        return base(address - 1) + 1;
    }

    public static byte getByte(long base, int offset) {
        return (byte) BYTE.get(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset);
    }

    public static short getShort(long base, int offset) {
        return (short) SHORT.get(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset);
    }

    public static int getInt(long base, int offset) {
        return (int) INT.get(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset);
    }

    public static long getLong(long base, int offset) {
        return (long) LONG.get(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset);
    }

    public static float getFloat(long base, int offset) {
        return Float.intBitsToFloat(getInt(base, offset));
    }

    public static double getDouble(long base, int offset) {
        return Double.longBitsToDouble(getLong(base, offset));
    }

    public static long getCLong(long base, int offset) {
        return Abi.WINDOWS ? getInt(base, offset) : getLong(base, offset);
    }

    public static void putByte(long base, int offset, byte value) {
        BYTE.set(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset, value);
    }

    public static void putShort(long base, int offset, short value) {
        SHORT.set(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset, value);
    }

    public static void putInt(long base, int offset, int value) {
        INT.set(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset, value);
    }

    public static void putLong(long base, int offset, long value) {
        LONG.set(ALL, Objects.checkIndex(base, ADDRESS_LIMIT) + offset, value);
    }

    public static void putFloat(long base, int offset, float value) {
        putInt(base, offset, Float.floatToRawIntBits(value));
    }

    public static void putDouble(long base, int offset, double value) {
        putLong(base, offset, Double.doubleToRawLongBits(value));
    }

    public static void putCLong(long base, int offset, long value) {
        if (Abi.WINDOWS) {
            putInt(base, offset, (int) value);
        } else {
            putLong(base, offset, value);
        }
    }

    public static byte getByte(long address) {
        return getByte(address, 0);
    }

    public static short getShort(long address) {
        return getShort(address, 0);
    }

    public static int getInt(long address) {
        return getInt(address, 0);
    }

    public static long getLong(long address) {
        return getLong(address, 0);
    }

    /** For a check that is inlined into its caller's caller, whose budget it spares. */
    public static long getLongLate(long address) {
        return GetLong.LATE.run(ALL, ALL, 0, address);
    }

    public static float getFloat(long address) {
        return Float.intBitsToFloat(getInt(address, 0));
    }

    public static double getDouble(long address) {
        return Double.longBitsToDouble(getLong(address, 0));
    }

    public static long getCLong(long address) {
        return getCLong(address, 0);
    }

    public static void putByte(long address, byte value) {
        putByte(address, 0, value);
    }

    public static void putShort(long address, short value) {
        putShort(address, 0, value);
    }

    public static void putInt(long address, int value) {
        putInt(address, 0, value);
    }

    public static void putLong(long address, long value) {
        putLong(address, 0, value);
    }

    public static void putFloat(long address, float value) {
        putInt(address, 0, Float.floatToRawIntBits(value));
    }

    public static void putDouble(long address, double value) {
        putLong(address, 0, Double.doubleToRawLongBits(value));
    }

    public static void putCLong(long address, long value) {
        putCLong(address, 0, value);
    }

    /** Reads an unsigned integer of 1, 2, 4 or 8 bytes. */
    public static long getUnsigned(long address, int bytes) {
        return switch (bytes) {
            case 1 -> Byte.toUnsignedLong(getByte(address, 0));
            case 2 -> Short.toUnsignedLong(getShort(address, 0));
            case 4 -> Integer.toUnsignedLong(getInt(address, 0));
            default -> getLong(address, 0);
        };
    }

    /** Writes the low 1, 2, 4 or 8 bytes of a value. */
    public static void putUnsigned(long address, int bytes, long value) {
        switch (bytes) {
            case 1 -> putByte(address, 0, (byte) value);
            case 2 -> putShort(address, 0, (short) value);
            case 4 -> putInt(address, 0, (int) value);
            default -> putLong(address, 0, value);
        }
    }

    public static void zero(long address, long bytes) {
        if (bytes > ZEROS.length) {
            fill(address, bytes, (byte) 0);
            return;
        }
        int size = (int) bytes;
        if (size >= ZEROED_BY_COPY || (size & 3) != 0) {
            MemorySegment.copy(ZEROS, 0, ALL, ValueLayout.JAVA_BYTE, address, size);
            return;
        }
        for (int word = 0; word < size >> 3; word++) {
            putLong(address, word << 3, 0);
        }
        if ((size & 4) != 0) {
            putInt(address, size - 4, 0);
        }
    }

    public static void fill(long address, long bytes, byte value) {
        ALL.asSlice(address, bytes).fill(value);
    }

    /** The two ranges may overlap. */
    public static void copy(long from, long to, long bytes) {
        Slow.copy(from, to, bytes);
    }

    /** The same for a size that the JIT knows, where a few words beat a call. */
    public static void copyStruct(long from, long to, int size) {
        if (size > COPIED_BY_WORDS || (size & 3) != 0 || (to > from && to < from + size)) {
            copy(from, to, size);
            return;
        }
        for (int word = 0; word < size >> 3; word++) {
            putLong(to, word << 3, getLong(from, word << 3));
        }
        if ((size & 4) != 0) {
            putInt(to, size - 4, getInt(from, size - 4));
        }
    }

    /** Copies elements of a primitive array, whose type the layout gives, into native memory. */
    public static void write(Object array, int index, ValueLayout element, long address, int count) {
        MemorySegment.copy(array, index, ALL, element, address, count);
    }

    public static void read(long address, ValueLayout element, Object array, int index, int count) {
        MemorySegment.copy(ALL, element, address, array, index, count);
    }

    /** A segment that never dies. */
    public static MemorySegment segment(long address, long bytes) {
        return ALL.asSlice(address, bytes);
    }

    public static MemorySegment segment(long address, long bytes, MemorySegment.Scope scope) {
        return MemorySegment.ofAddress(address).reinterpret(bytes, new Scopes.Lender(scope), null);
    }

    /** Runs an action when a scope closes, if it ever does. */
    public static void whenClosed(MemorySegment.Scope scope, Consumer<MemorySegment> action) {
        var _ = MemorySegment.NULL.reinterpret(new Scopes.Lender(scope), action);
    }

    private static final class GetLong extends Late {
        static final Late LATE = new GetLong();

        @Override
        protected long apply(Object unused, Object alsoUnused, int offset, long base) {
            return getLong(base, offset);
        }
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static void copy(long from, long to, long bytes) {
            MemorySegment.copy(ALL, from, ALL, to, bytes);
        }
    }
}
