package dev.ferrule.system;

import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.ValueLayout;
import java.lang.ref.Reference;
import java.nio.Buffer;

/** Reads and writes an NIO buffer's memory in native order, whatever its type, limit and order are. */
final class BufferAccess {
    private BufferAccess() {}

    static byte getByte(Buffer buffer, long offset) {
        byte value = Raw.getByte(Nio.range(buffer, offset, Byte.BYTES, Use.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putByte(Buffer buffer, long offset, byte value) {
        Raw.putByte(Nio.range(buffer, offset, Byte.BYTES, Use.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static short getShort(Buffer buffer, long offset) {
        short value = Raw.getShort(Nio.range(buffer, offset, Short.BYTES, Use.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putShort(Buffer buffer, long offset, short value) {
        Raw.putShort(Nio.range(buffer, offset, Short.BYTES, Use.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static int getInt(Buffer buffer, long offset) {
        int value = Raw.getInt(Nio.range(buffer, offset, Integer.BYTES, Use.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putInt(Buffer buffer, long offset, int value) {
        Raw.putInt(Nio.range(buffer, offset, Integer.BYTES, Use.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static long getLong(Buffer buffer, long offset) {
        long value = Raw.getLong(Nio.range(buffer, offset, Long.BYTES, Use.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putLong(Buffer buffer, long offset, long value) {
        Raw.putLong(Nio.range(buffer, offset, Long.BYTES, Use.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static float getFloat(Buffer buffer, long offset) {
        float value = Raw.getFloat(Nio.range(buffer, offset, Float.BYTES, Use.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putFloat(Buffer buffer, long offset, float value) {
        Raw.putFloat(Nio.range(buffer, offset, Float.BYTES, Use.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static double getDouble(Buffer buffer, long offset) {
        double value = Raw.getDouble(Nio.range(buffer, offset, Double.BYTES, Use.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putDouble(Buffer buffer, long offset, double value) {
        Raw.putDouble(Nio.range(buffer, offset, Double.BYTES, Use.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static long getCLong(Buffer buffer, long offset) {
        long value = Raw.getCLong(Nio.range(buffer, offset, Pointer.CLONG_SIZE, Use.IN));
        Reference.reachabilityFence(buffer);
        return value;
    }

    static void putCLong(Buffer buffer, long offset, long value) {
        Raw.putCLong(Nio.range(buffer, offset, Pointer.CLONG_SIZE, Use.OUT), value);
        Reference.reachabilityFence(buffer);
    }

    static void fill(Buffer buffer, int value) {
        Raw.fill(Nio.address(buffer, "This buffer", Use.OUT | Use.ANY_ORDER), Nio.remainingBytes(buffer), (byte) value);
        Reference.reachabilityFence(buffer);
    }

    static void write(Object array, int index, ValueLayout element, Buffer destination, int count) {
        Raw.write(array, index, element, room(destination, "dst", Use.OUT, element, count), count);
        Reference.reachabilityFence(destination);
    }

    static void read(Buffer source, ValueLayout element, Object array, int index, int count) {
        Raw.read(room(source, "src", Use.IN, element, count), element, array, index, count);
        Reference.reachabilityFence(source);
    }

    private static long room(Buffer buffer, String name, int use, ValueLayout element, int count) {
        long elements = Checks.size(count, element.byteSize()) >> Nio.shift(buffer);
        Checks.atLeast(Checks.required(buffer, name).remaining(), elements, name);
        return Nio.address(buffer, name, use | Use.ANY_ORDER);
    }
}
