package dev.ferrule.system;

import dev.ferrule.internal.Args;
import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Raw;
import java.lang.foreign.ValueLayout;
import java.lang.ref.Reference;
import java.nio.Buffer;

/** Reads and writes an NIO buffer's memory in native order, whatever its type, limit and order are. */
final class BufferAccess {
    private BufferAccess() {}

    static byte getByte(Buffer buffer, long offset) {
        byte value = Raw.getByte(Nio.range(buffer, offset, Byte.BYTES, Args.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putByte(Buffer buffer, long offset, byte value) {
        Raw.putByte(Nio.range(buffer, offset, Byte.BYTES, Args.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static short getShort(Buffer buffer, long offset) {
        short value = Raw.getShort(Nio.range(buffer, offset, Short.BYTES, Args.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putShort(Buffer buffer, long offset, short value) {
        Raw.putShort(Nio.range(buffer, offset, Short.BYTES, Args.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static int getInt(Buffer buffer, long offset) {
        int value = Raw.getInt(Nio.range(buffer, offset, Integer.BYTES, Args.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putInt(Buffer buffer, long offset, int value) {
        Raw.putInt(Nio.range(buffer, offset, Integer.BYTES, Args.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static long getLong(Buffer buffer, long offset) {
        long value = Raw.getLong(Nio.range(buffer, offset, Long.BYTES, Args.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putLong(Buffer buffer, long offset, long value) {
        Raw.putLong(Nio.range(buffer, offset, Long.BYTES, Args.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static float getFloat(Buffer buffer, long offset) {
        float value = Raw.getFloat(Nio.range(buffer, offset, Float.BYTES, Args.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putFloat(Buffer buffer, long offset, float value) {
        Raw.putFloat(Nio.range(buffer, offset, Float.BYTES, Args.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static double getDouble(Buffer buffer, long offset) {
        double value = Raw.getDouble(Nio.range(buffer, offset, Double.BYTES, Args.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putDouble(Buffer buffer, long offset, double value) {
        Raw.putDouble(Nio.range(buffer, offset, Double.BYTES, Args.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static long getCLong(Buffer buffer, long offset) {
        long value = Raw.getCLong(Nio.range(buffer, offset, Pointer.CLONG_SIZE, Args.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putCLong(Buffer buffer, long offset, long value) {
        Raw.putCLong(Nio.range(buffer, offset, Pointer.CLONG_SIZE, Args.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static void fill(Buffer buffer, int value) {
        Raw.fill(Nio.address(buffer, "This buffer", Args.OUT), Nio.remainingBytes(buffer), (byte) value);
        Reference.reachabilityFence(buffer);
    }

    static void copy(Buffer source, Buffer destination) {
        long to = Args.address(destination, "dst", Args.OUT, source.remaining());
        Raw.copy(Nio.address(source, "src", Args.IN), to, Nio.remainingBytes(source));
        Args.keep(source, destination);
    }

    static void write(Object array, int index, ValueLayout element, Buffer destination, int count) {
        Raw.write(array, index, element, room(destination, "dst", Args.OUT, element, count), count);
        Reference.reachabilityFence(destination);
    }

    static void read(Buffer source, ValueLayout element, Object array, int index, int count) {
        Raw.read(room(source, "src", Args.IN, element, count), element, array, index, count);
        Reference.reachabilityFence(source);
    }

    private static long room(Buffer buffer, String name, int flags, ValueLayout element, int count) {
        return Args.address(buffer, name, flags, Checks.size(count, element.byteSize()) >> Nio.shift(buffer));
    }
}
