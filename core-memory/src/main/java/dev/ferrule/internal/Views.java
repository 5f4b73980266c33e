package dev.ferrule.internal;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Pointer;
import dev.ferrule.system.Struct;
import dev.ferrule.system.StructBuffer;
import java.lang.foreign.Arena;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** Gives views their memory and owners. A blank view has the address {@link #UNPLACED} until it is placed here. */
public interface Views {
    Views VIEWS = Bridge.views();

    long UNPLACED = -1;

    <T extends Struct<?>> T malloc(T blank, int size);

    <T extends Struct<?>> T calloc(T blank, int size);

    <T extends Struct<?>> T collected(T blank, int size);

    <T extends Struct<?>> T malloc(T blank, int size, int alignment, MemoryStack stack);

    <T extends Struct<?>> T calloc(T blank, int size, int alignment, MemoryStack stack);

    <T extends Struct<?>> T calloc(T blank, int size, int alignment, Arena arena);

    /**
     * This and the next five take a {@link CustomBuffer}. Declared as an interface, it is not loaded when the JVM verifies
     * the calling struct class, and most structs are never used in arrays.
     */
    <T extends Pointer> T mallocArray(T blank, int size);

    <T extends Pointer> T callocArray(T blank, int size);

    <T extends Pointer> T collectedArray(T blank, int size);

    <T extends Pointer> T mallocArray(T blank, int size, int alignment, MemoryStack stack);

    <T extends Pointer> T callocArray(T blank, int size, int alignment, MemoryStack stack);

    <T extends Pointer> T callocArray(T blank, int size, int alignment, Arena arena);

    /** The element at the position. */
    <T extends Struct<T>> T current(StructBuffer<T, ?> buffer);

    void copy(Struct<?> source, Struct<?> destination);

    /** The address of a call's argument, once everything that it points to is known to be alive. */
    long argument(Struct<?> value, int flags);

    long argument(CustomBuffer<?> value, String name, int flags);

    /** The address of a buffer's first element, which may be written. */
    long writableAddress0(CustomBuffer<?> buffer);

    /** Stores an element of a buffer of pointers: a raw address, or a target to keep a record of. */
    void putElement(PointerBuffer buffer, int index, long address);

    void putElement(PointerBuffer buffer, int index, Pointer target);

    void putElement(PointerBuffer buffer, int index, Buffer target);

    /** This and the rest follow an element, whose target must be alive. */
    ByteBuffer elementBytes(PointerBuffer buffer, int index, long bytes);

    String elementString(PointerBuffer buffer, int index, Text encoding);

    PointerBuffer elementTarget(PointerBuffer buffer, int index, PointerBuffer blank);
}
