package dev.ferrule.internal;

import dev.ferrule.internal.memory.Owner;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.Pointer;
import dev.ferrule.system.Struct;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Checked access to the members of a struct, or of the element at a struct buffer's position. Generated code calls the
 * one constant instance directly, so the JIT sees no more than a static call.
 */
public interface Members {
    Members MEMBERS = Bridge.members();

    byte getByte(Pointer.Default holder, int offset);

    void putByte(Pointer.Default holder, int offset, byte value);

    short getShort(Pointer.Default holder, int offset);

    void putShort(Pointer.Default holder, int offset, short value);

    int getInt(Pointer.Default holder, int offset);

    void putInt(Pointer.Default holder, int offset, int value);

    long getLong(Pointer.Default holder, int offset);

    void putLong(Pointer.Default holder, int offset, long value);

    float getFloat(Pointer.Default holder, int offset);

    void putFloat(Pointer.Default holder, int offset, float value);

    double getDouble(Pointer.Default holder, int offset);

    void putDouble(Pointer.Default holder, int offset, double value);

    long getCLong(Pointer.Default holder, int offset);

    void putCLong(Pointer.Default holder, int offset, long value);

    int getBits(Pointer.Default holder, int offset, int unitBytes, int shift, int width);

    void putBits(Pointer.Default holder, int offset, int unitBytes, int shift, int width, int value);

    /** Stores a raw address in a pointer member, and drops the record of its earlier target. */
    void putAddress(Pointer.Default holder, int offset, long address);

    /** Places a blank view on a nested struct or an inline array. */
    <T extends Pointer> T nested(Struct<?> holder, int offset, T blank);

    /** Makes a view over a raw address live and die with an owner. */
    <T extends Struct<?>> T adopt(T struct, Owner owner);

    ByteBuffer arrayBytes(Struct<?> holder, int offset, long bytes);

    /** The text in an inline array, up to its NUL or its end. */
    String arrayString(Struct<?> holder, int offset, int length);

    /** Fills the start of an inline array of {@code length} elements. */
    void copyInto(Struct<?> holder, int offset, int length, Buffer value);

    void copyInto(Struct<?> holder, int offset, int length, CustomBuffer<?> value);

    /** Points a member to a target. The flags are those of {@link Args}. */
    void putPointer(Struct<?> holder, int offset, @Nullable Buffer value, int flags);

    void putPointer(Struct<?> holder, int offset, @Nullable ByteBuffer value, int flags);

    void putPointer(Struct<?> holder, int offset, @Nullable IntBuffer value, int flags);

    void putPointer(Struct<?> holder, int offset, @Nullable LongBuffer value, int flags);

    void putPointer(Struct<?> holder, int offset, @Nullable FloatBuffer value, int flags);

    void putPointer(Struct<?> holder, int offset, @Nullable Struct<?> value, int flags);

    void putPointer(Struct<?> holder, int offset, @Nullable CustomBuffer<?> value, int flags);

    /** For a handle or a callback. */
    void putPointer(Struct<?> holder, int offset, @Nullable Pointer value, int flags);

    /** Puts a struct at the front of the chain that starts at this member. */
    void chain(Struct<?> holder, int offset, Struct<?> value);

    /** Places a blank view on a pointer member's target. This and the rest give null or 0 for NULL. */
    <T extends Pointer> @Nullable T target(Struct<?> holder, int offset, T blank);

    @Nullable
    ByteBuffer targetBytes(Struct<?> holder, int offset, long bytes);

    /** The bytes before the NUL. */
    @Nullable
    ByteBuffer targetText(Struct<?> holder, int offset);

    @Nullable
    String targetString(Struct<?> holder, int offset);

    long targetAddress(Struct<?> holder, int offset);
}
