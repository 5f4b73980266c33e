package dev.ferrule.system;

import dev.ferrule.internal.Abi;
import dev.ferrule.internal.Members;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Pointers;
import java.lang.ref.Reference;

/** The part of {@link Members} for members that hold a number. */
abstract class ScalarAccess implements Members {
    @Override
    public byte getByte(Struct<?> holder, int offset) {
        byte value = Raw.getByte(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putByte(Struct<?> holder, int offset, byte value) {
        Raw.putByte(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public short getShort(Struct<?> holder, int offset) {
        short value = Raw.getShort(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putShort(Struct<?> holder, int offset, short value) {
        Raw.putShort(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public int getInt(Struct<?> holder, int offset) {
        int value = Raw.getInt(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putInt(Struct<?> holder, int offset, int value) {
        Raw.putInt(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public long getLong(Struct<?> holder, int offset) {
        long value = Raw.getLong(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putLong(Struct<?> holder, int offset, long value) {
        Raw.putLong(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public float getFloat(Struct<?> holder, int offset) {
        return Float.intBitsToFloat(getInt(holder, offset));
    }

    @Override
    public void putFloat(Struct<?> holder, int offset, float value) {
        putInt(holder, offset, Float.floatToRawIntBits(value));
    }

    @Override
    public double getDouble(Struct<?> holder, int offset) {
        return Double.longBitsToDouble(getLong(holder, offset));
    }

    @Override
    public void putDouble(Struct<?> holder, int offset, double value) {
        putLong(holder, offset, Double.doubleToRawLongBits(value));
    }

    @Override
    public long getCLong(Struct<?> holder, int offset) {
        return Abi.WINDOWS ? getInt(holder, offset) : getLong(holder, offset);
    }

    @Override
    public void putCLong(Struct<?> holder, int offset, long value) {
        Raw.putCLong(holder.writable() + offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public int getBits(Struct<?> holder, int offset, int unitBytes, int shift, int width) {
        return getBits(holder.owner, holder.readable() + offset, unitBytes, shift, width);
    }

    @Override
    public void putBits(Struct<?> holder, int offset, int unitBytes, int shift, int width, int value) {
        putBits(holder.owner, holder.writable() + offset, unitBytes, shift, width, value);
    }

    @Override
    public void putAddress(Struct<?> holder, int offset, long address) {
        Pointers.storeRaw(holder.owner, holder.writable() + offset, address);
    }

    @Override
    public byte getByte(StructBuffer<?, ?> holder, int offset) {
        byte value = Raw.getByte(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putByte(StructBuffer<?, ?> holder, int offset, byte value) {
        Raw.putByte(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public short getShort(StructBuffer<?, ?> holder, int offset) {
        short value = Raw.getShort(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putShort(StructBuffer<?, ?> holder, int offset, short value) {
        Raw.putShort(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public int getInt(StructBuffer<?, ?> holder, int offset) {
        int value = Raw.getInt(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putInt(StructBuffer<?, ?> holder, int offset, int value) {
        Raw.putInt(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public long getLong(StructBuffer<?, ?> holder, int offset) {
        long value = Raw.getLong(holder.readable(), offset);
        Reference.reachabilityFence(holder.owner);
        return value;
    }

    @Override
    public void putLong(StructBuffer<?, ?> holder, int offset, long value) {
        Raw.putLong(holder.writable(), offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public float getFloat(StructBuffer<?, ?> holder, int offset) {
        return Float.intBitsToFloat(getInt(holder, offset));
    }

    @Override
    public void putFloat(StructBuffer<?, ?> holder, int offset, float value) {
        putInt(holder, offset, Float.floatToRawIntBits(value));
    }

    @Override
    public double getDouble(StructBuffer<?, ?> holder, int offset) {
        return Double.longBitsToDouble(getLong(holder, offset));
    }

    @Override
    public void putDouble(StructBuffer<?, ?> holder, int offset, double value) {
        putLong(holder, offset, Double.doubleToRawLongBits(value));
    }

    @Override
    public long getCLong(StructBuffer<?, ?> holder, int offset) {
        return Abi.WINDOWS ? getInt(holder, offset) : getLong(holder, offset);
    }

    @Override
    public void putCLong(StructBuffer<?, ?> holder, int offset, long value) {
        Raw.putCLong(holder.writable() + offset, value);
        Reference.reachabilityFence(holder.owner);
    }

    @Override
    public int getBits(StructBuffer<?, ?> holder, int offset, int unitBytes, int shift, int width) {
        return getBits(holder.owner, holder.readable() + offset, unitBytes, shift, width);
    }

    @Override
    public void putBits(StructBuffer<?, ?> holder, int offset, int unitBytes, int shift, int width, int value) {
        putBits(holder.owner, holder.writable() + offset, unitBytes, shift, width, value);
    }

    @Override
    public void putAddress(StructBuffer<?, ?> holder, int offset, long address) {
        Pointers.storeRaw(holder.owner, holder.writable() + offset, address);
    }

    private static int getBits(Owner owner, long unit, int unitBytes, int shift, int width) {
        long bits = Raw.getUnsigned(unit, unitBytes);
        Reference.reachabilityFence(owner);
        return (int) (bits >>> shift & ((1L << width) - 1));
    }

    /** As in C, bits of the value beyond the field's width are dropped. */
    private static void putBits(Owner owner, long unit, int unitBytes, int shift, int width, int value) {
        long mask = ((1L << width) - 1) << shift;
        Raw.putUnsigned(unit, unitBytes, (Raw.getUnsigned(unit, unitBytes) & ~mask) | ((long) value << shift & mask));
        Reference.reachabilityFence(owner);
    }
}
