<#include "/types.ftl">
<#assign stackTypes = primitives?filter(t -> t.name != "Char") + platformTypes>
<#-- StackBuffers has a path of its own for these. -->
<#function isLate t><#return ["Int", "Long", "Float"]?seq_contains(t.name)></#function>
<#-- A stack is a Pointer, so it names those constants bare. -->
<#function inherited constant><#return constant?remove_beginning("Pointer.")></#function>
<#-- The parameters of the overloads that take one to four values. -->
<#assign arities = (1..4)?map(count -> ["x", "y", "z", "w"][0..<count])>
<#assign ordinals = {"x": "first", "y": "second", "z": "third", "w": "fourth"}>
<#function declare type names><#return names?map(name -> "${type} ${name}")?join(", ")></#function>
package dev.ferrule.system;

import dev.ferrule.CLongBuffer;
import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.Stack;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Fast native memory for short lives. All that is allocated in a frame is released when the frame is popped:
 *
 * {@snippet :
 * try (MemoryStack stack = MemoryStack.stackPush()) {
 *     IntBuffer count = stack.mallocInt(1);
 * }
 * }
 *
 * <p>After the pop, structs and pointer buffers from the frame throw {@link IllegalStateException}. So does Ferrule when it
 * is given an NIO buffer from the frame, though only debug mode stops that buffer's own {@code get} and {@code put}. Nothing
 * from a stack may be freed by hand.
 *
 * <p>Each thread has a stack, which only that thread may push and pop. Any thread may use the memory, and one that
 * allocates here gets memory of its own, which dies with the current frame. A stack grows
 * without moving anything, up to {@code -Dferrule.stack.ceiling} bytes (64 MiB by default). An allocation beyond
 * that throws {@link OutOfMemoryError}, and a negative size throws {@link IllegalArgumentException}.
 */
@SuppressWarnings("UngroupedOverloads") // grouped by type
public class MemoryStack extends Pointer.Default implements AutoCloseable {
    final Stack memory;

    MemoryStack(Stack memory) {
        super(memory.base());
        this.memory = memory;
    }

    /** {@return a stack that grows as a thread's does, and belongs to no thread} */
    public static MemoryStack create() {
        return new MemoryStack(Stack.movable());
    }

    /**
     * {@return a stack of a fixed size, which belongs to no thread}
     *
     * @param capacity how many bytes
     */
    public static MemoryStack create(int capacity) {
        return new MemoryStack(Stack.fixed(0, Checks.capacity(capacity), null));
    }

    /**
     * {@return a stack of a fixed size over a buffer's remaining bytes} The stack does not notice if they are freed.
     *
     * @param buffer the buffer
     */
    public static MemoryStack create(ByteBuffer buffer) {
        return new MemoryStack(
                Stack.fixed(Nio.address(buffer, "The stack's buffer", Use.OUT), buffer.remaining(), buffer));
    }

    /**
     * {@return a stack of a fixed size over a raw address}
     *
     * @param address the address
     * @param size how many bytes
     */
    public static MemoryStack ncreate(long address, int size) {
        return new MemoryStack(Stack.fixed(Checks.required(address, "address"), Checks.capacity(size), null));
    }

    /** {@return this thread's stack} */
    public static MemoryStack stackGet() {
        return ThreadStacks.current();
    }

    /**
     * Pushes a frame on this thread's stack.
     *
     * @return the stack, whose {@link #close()} pops the frame
     */
    public static MemoryStack stackPush() {
        MemoryStack own = stackGet();
        own.memory.push();
        return own;
    }

    /**
     * Pops a frame from this thread's stack.
     *
     * @return the stack
     */
    public static MemoryStack stackPop() {
        return stackGet().pop();
    }

    /**
     * Starts a frame.
     *
     * @return this stack, whose {@link #close()} pops the frame
     */
    public MemoryStack push() {
        memory.claim();
        memory.push();
        return this;
    }

    /**
     * Ends the newest frame, and the life of all that was allocated in it.
     *
     * @return this stack
     * @throws IllegalStateException if there is no frame
     */
    public MemoryStack pop() {
        memory.pop();
        return this;
    }

    /** Calls {@link #pop()}. */
    @Override
    public void close() {
        memory.pop();
    }

    /**
     * {@return the address that {@link #getPointer()} is an offset from} For a stack of a fixed size, that is where
     * its memory starts; for one that grows, there need be no memory there.
     */
    public long getAddress() {
        return getPointerAddress() - getPointer();
    }

    /** {@return the most bytes that the stack can hold} */
    public int getSize() {
        return memory.ceiling;
    }

    /** {@return how many frames are open} */
    public int getFrameIndex() {
        return memory.depth();
    }

    /** {@return the address of the latest allocation} */
    public long getPointerAddress() {
        return memory.forThisThread().top;
    }

    /** {@return how many bytes are free} It falls with each allocation, across all of the stack's chunks. */
    public int getPointer() {
        return (int) (memory.ceiling - memory.used());
    }

    /**
     * Gives back what was allocated since {@link #getPointer()} had a value. Views of that memory do not notice.
     *
     * @param pointer that value
     */
    public void setPointer(int pointer) {
        memory.setUsed(memory.ceiling - Objects.checkIndex(pointer, memory.ceiling + 1L));
    }
<#include "MemoryStack/allocation.ftl">
<#include "MemoryStack/values.ftl">
<#include "MemoryStack/pointers.ftl">
<#include "MemoryStack/text.ftl">
<#include "MemoryStack/statics.ftl">
}
