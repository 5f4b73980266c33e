package dev.ferrule.system;

import dev.ferrule.internal.Abi;
import dev.ferrule.internal.Late;
import dev.ferrule.internal.Members;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.memory.Pointers;
import java.lang.ref.Reference;

/** The part of {@link Members} for members that hold a number. */
abstract class ScalarAccess implements Members {
    @Override
    public byte getByte(Pointer.Default holder, int offset) {
        return (byte) GetByte.LATE.run(holder, holder, offset, 0);
    }

    @Override
    public void putByte(Pointer.Default holder, int offset, byte value) {
        PutByte.LATE.run(holder, holder, offset, value);
    }

    @Override
    public short getShort(Pointer.Default holder, int offset) {
        return (short) GetShort.LATE.run(holder, holder, offset, 0);
    }

    @Override
    public void putShort(Pointer.Default holder, int offset, short value) {
        PutShort.LATE.run(holder, holder, offset, value);
    }

    @Override
    public int getInt(Pointer.Default holder, int offset) {
        return (int) GetInt.LATE.run(holder, holder, offset, 0);
    }

    @Override
    public void putInt(Pointer.Default holder, int offset, int value) {
        PutInt.LATE.run(holder, holder, offset, value);
    }

    @Override
    public long getLong(Pointer.Default holder, int offset) {
        return GetLong.LATE.run(holder, holder, offset, 0);
    }

    @Override
    public void putLong(Pointer.Default holder, int offset, long value) {
        PutLong.LATE.run(holder, holder, offset, value);
    }

    @Override
    public float getFloat(Pointer.Default holder, int offset) {
        return Float.intBitsToFloat((int) GetInt.LATE.run(holder, holder, offset, 0));
    }

    @Override
    public void putFloat(Pointer.Default holder, int offset, float value) {
        PutInt.LATE.run(holder, holder, offset, Float.floatToRawIntBits(value));
    }

    @Override
    public double getDouble(Pointer.Default holder, int offset) {
        return Double.longBitsToDouble(getLong(holder, offset));
    }

    @Override
    public void putDouble(Pointer.Default holder, int offset, double value) {
        putLong(holder, offset, Double.doubleToRawLongBits(value));
    }

    @Override
    public long getCLong(Pointer.Default holder, int offset) {
        return Abi.WINDOWS ? getInt(holder, offset) : getLong(holder, offset);
    }

    @Override
    public void putCLong(Pointer.Default holder, int offset, long value) {
        (Abi.WINDOWS ? PutInt.LATE : PutLong.LATE).run(holder, holder, offset, value);
    }

    @Override
    public int getBits(Pointer.Default holder, int offset, int unitBytes, int shift, int width) {
        long bits = Raw.getUnsigned(holder.readable() + offset, unitBytes);
        Reference.reachabilityFence(holder.owner);
        return (int) (bits >>> shift & ((1L << width) - 1));
    }

    /** As in C, bits of the value beyond the field's width are dropped. */
    @Override
    public void putBits(Pointer.Default holder, int offset, int unitBytes, int shift, int width, int value) {
        long unit = holder.writable() + offset;
        long mask = ((1L << width) - 1) << shift;
        Raw.putUnsigned(unit, unitBytes, (Raw.getUnsigned(unit, unitBytes) & ~mask) | ((long) value << shift & mask));
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public void putAddress(Pointer.Default holder, int offset, long address) {
        PutAddress.LATE.run(holder, holder, offset, address);
    }

    private static final class GetByte extends Late {
        static final Late LATE = new GetByte();

        @Override
        protected long apply(Object view, Object unused, int offset, long none) {
            Pointer.Default holder = (Pointer.Default) view;
            long value = Raw.getByte(holder.readable(), offset);
            Reference.reachabilityFence(holder.owner);
            return value;
        }
    }

    private static final class PutByte extends Late {
        static final Late LATE = new PutByte();

        @Override
        protected long apply(Object view, Object unused, int offset, long value) {
            Pointer.Default holder = (Pointer.Default) view;
            Raw.putByte(holder.writable(), offset, (byte) value);
            Reference.reachabilityFence(holder.owner);
            return 0;
        }
    }

    private static final class GetShort extends Late {
        static final Late LATE = new GetShort();

        @Override
        protected long apply(Object view, Object unused, int offset, long none) {
            Pointer.Default holder = (Pointer.Default) view;
            long value = Raw.getShort(holder.readable(), offset);
            Reference.reachabilityFence(holder.owner);
            return value;
        }
    }

    private static final class PutShort extends Late {
        static final Late LATE = new PutShort();

        @Override
        protected long apply(Object view, Object unused, int offset, long value) {
            Pointer.Default holder = (Pointer.Default) view;
            Raw.putShort(holder.writable(), offset, (short) value);
            Reference.reachabilityFence(holder.owner);
            return 0;
        }
    }

    private static final class GetInt extends Late {
        static final Late LATE = new GetInt();

        @Override
        protected long apply(Object view, Object unused, int offset, long none) {
            Pointer.Default holder = (Pointer.Default) view;
            long value = Raw.getInt(holder.readable(), offset);
            Reference.reachabilityFence(holder.owner);
            return value;
        }
    }

    private static final class PutInt extends Late {
        static final Late LATE = new PutInt();

        @Override
        protected long apply(Object view, Object unused, int offset, long value) {
            Pointer.Default holder = (Pointer.Default) view;
            Raw.putInt(holder.writable(), offset, (int) value);
            Reference.reachabilityFence(holder.owner);
            return 0;
        }
    }

    private static final class GetLong extends Late {
        static final Late LATE = new GetLong();

        @Override
        protected long apply(Object view, Object unused, int offset, long none) {
            Pointer.Default holder = (Pointer.Default) view;
            long value = Raw.getLong(holder.readable(), offset);
            Reference.reachabilityFence(holder.owner);
            return value;
        }
    }

    private static final class PutLong extends Late {
        static final Late LATE = new PutLong();

        @Override
        protected long apply(Object view, Object unused, int offset, long value) {
            Pointer.Default holder = (Pointer.Default) view;
            Raw.putLong(holder.writable(), offset, value);
            Reference.reachabilityFence(holder.owner);
            return 0;
        }
    }

    private static final class PutAddress extends Late {
        static final Late LATE = new PutAddress();

        @Override
        protected long apply(Object view, Object unused, int offset, long value) {
            Pointer.Default holder = (Pointer.Default) view;
            Pointers.storeRaw(holder.owner, holder.writable() + offset, value);
            return 0;
        }
    }
}
