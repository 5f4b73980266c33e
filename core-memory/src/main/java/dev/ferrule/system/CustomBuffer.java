package dev.ferrule.system;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Copies;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.raw.Checks;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.InvalidMarkException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A view of an array in native memory, with the position, limit and mark of a {@link java.nio.Buffer}. Its memory may
 * pass 2 GiB. Each use of the memory throws {@link IllegalStateException} once it is freed or popped. Like an NIO
 * buffer's, its cursor is not thread-safe.
 *
 * @param <SELF> the subclass
 */
public abstract class CustomBuffer<SELF extends CustomBuffer<SELF>> extends Pointer.Default {
    int mark;
    int position;
    int limit;
    int capacity;

    /** Whether this view is known to cover less than the one it came from, and so may not free it. */
    boolean part;

    /**
     * Makes a view.
     *
     * @param address where the first element is
     * @param container the buffer that holds the elements, which the view keeps reachable and dies with, or null
     * @param mark the mark, or -1
     * @param position the position
     * @param limit the limit
     * @param capacity how many elements there are
     * @throws NullPointerException if the address is NULL
     * @throws IllegalArgumentException unless {@code 0 <= position <= limit <= capacity}
     */
    @SuppressWarnings("this-escape") // only this class's own fields are set
    protected CustomBuffer(
            long address, @Nullable ByteBuffer container, int mark, int position, int limit, int capacity) {
        super(address);
        if ((capacity | limit | position | (limit - position) | (capacity - limit)) < 0) {
            throw badCursor(position, limit, capacity);
        }
        this.mark = mark;
        this.position = position;
        this.limit = limit;
        this.capacity = capacity;
        if (container != null) {
            share(container);
        }
    }

    private static IllegalArgumentException badCursor(int position, int limit, int capacity) {
        return new IllegalArgumentException("A buffer needs 0 <= position <= limit <= capacity, but they would be "
                + position + ", " + limit + " and " + Checks.capacity(capacity) + ".");
    }

    /** {@return the size of an element, in bytes} */
    public abstract int sizeof();

    /** {@return this buffer} */
    protected abstract SELF self();

    /**
     * {@return a new view of this type} The caller gives it its lifetime afterwards.
     *
     * @param address where the first element is
     * @param container to be passed to the constructor
     * @param mark the mark, or -1
     * @param position the position
     * @param limit the limit
     * @param capacity how many elements there are
     */
    protected abstract SELF create(
            long address, @Nullable ByteBuffer container, int mark, int position, int limit, int capacity);

    /** {@return the address of the first element} */
    public long address0() {
        checkAlive();
        return address;
    }

    /** {@return the address of the element at the position} */
    @Override
    public long address() {
        return address0() + (long) position * sizeof();
    }

    /**
     * {@return the address of an element}
     *
     * @param position its index, or the capacity for the address of the end
     */
    public long address(int position) {
        return address0() + Objects.checkIndex(position, capacity + 1L) * sizeof();
    }

    /**
     * Frees a buffer from {@code malloc()} or {@code calloc()}, whole, wherever its position is. For a view of a raw
     * address, passes that to libc.
     *
     * @throws IllegalStateException if it is freed already, is part of something larger, or belongs to a stack, an
     *     arena or the garbage collector
     */
    public void free() {
        owner.free(getClass(), generation, address, claim());
    }

    /** How much of its allocation this view may free. */
    final long claim() {
        return part ? (long) capacity * sizeof() : Long.MAX_VALUE;
    }

    /** {@return how many elements there are} */
    public int capacity() {
        return capacity;
    }

    /** {@return the index of the next element to read or write} */
    public int position() {
        return position;
    }

    /**
     * Sets the position, and drops a mark beyond it.
     *
     * @param position from zero to the limit
     * @return this buffer
     */
    public SELF position(int position) {
        if (position < 0 || position > limit) {
            throw badCursor(position, limit, capacity);
        }
        this.position = position;
        if (mark > position) {
            mark = -1;
        }
        return self();
    }

    /** {@return the index of the first element that may not be read or written} */
    public int limit() {
        return limit;
    }

    /**
     * Sets the limit. A position beyond it moves back to it, and a mark beyond it is dropped.
     *
     * @param limit from zero to the capacity
     * @return this buffer
     */
    public SELF limit(int limit) {
        if (limit < 0 || limit > capacity) {
            throw badCursor(position, limit, capacity);
        }
        this.limit = limit;
        return position(Math.min(position, limit));
    }

    /**
     * Notes the position, for {@link #reset()}.
     *
     * @return this buffer
     */
    public SELF mark() {
        mark = position;
        return self();
    }

    /**
     * Moves the position back to the mark.
     *
     * @return this buffer
     * @throws InvalidMarkException if there is none
     */
    public SELF reset() {
        if (mark < 0) {
            throw new InvalidMarkException();
        }
        return position(mark);
    }

    /**
     * Makes every element remain. The memory is not changed.
     *
     * @return this buffer
     */
    public SELF clear() {
        limit = capacity;
        return rewind();
    }

    /**
     * Makes the elements before the position remain.
     *
     * @return this buffer
     */
    public SELF flip() {
        limit = position;
        return rewind();
    }

    /**
     * Moves the position to zero, and drops the mark.
     *
     * @return this buffer
     */
    public SELF rewind() {
        position = 0;
        mark = -1;
        return self();
    }

    /** {@return how many elements lie between the position and the limit} */
    public int remaining() {
        return limit - position;
    }

    /** {@return whether any element remains} */
    public boolean hasRemaining() {
        return position < limit;
    }

    /** {@return a view of the remaining elements, which dies with this buffer} */
    public SELF slice() {
        return slice(0, remaining());
    }

    /**
     * {@return a view of some elements, which dies with this buffer}
     *
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public SELF slice(int offset, int capacity) {
        int start = checkSlice(position, limit, this.capacity, offset, capacity);
        return view(address(start), -1, 0, capacity, capacity);
    }

    /** Returns the index at which the slice starts. */
    static int checkSlice(int position, int limit, int capacity, int offset, int length) {
        if (offset < 0 || offset > limit - position || length < 0 || length > capacity - position - offset) {
            throw new IllegalArgumentException("A slice of " + length + " elements at offset " + offset
                    + " does not fit a buffer with position " + position + ", limit " + limit + " and capacity "
                    + capacity + ".");
        }
        return position + offset;
    }

    /** {@return a view of the same elements with a cursor of its own, which dies with this buffer} */
    public SELF duplicate() {
        return view(address0(), mark, position, limit, capacity);
    }

    private SELF view(long start, int newMark, int newPosition, int newLimit, int newCapacity) {
        SELF created = create(start, null, newMark, newPosition, newLimit, newCapacity);
        CustomBuffer<?> view = created;
        view.place(start, owner, generation);
        view.part = part || newCapacity < capacity;
        return created;
    }

    /**
     * Copies another buffer's remaining elements to the position, and advances both.
     *
     * @param src the other buffer
     * @return this buffer
     * @throws BufferOverflowException if they do not fit
     * @throws IllegalArgumentException if it is this buffer
     */
    @SuppressWarnings("ReferenceEquality")
    public SELF put(SELF src) {
        CustomBuffer<?> source = src;
        if (source == this) {
            throw new IllegalArgumentException("A buffer cannot be put into itself. Put a duplicate() of it.");
        }
        int count = source.remaining();
        if (count > remaining()) {
            throw new BufferOverflowException();
        }
        copyFrom(source, count);
        source.position += count;
        position += count;
        return self();
    }

    /**
     * Moves the remaining elements to the start, and makes the room after them remain.
     *
     * @return this buffer
     */
    public SELF compact() {
        int count = remaining();
        checkWritable();
        copyTo(position, count, owner, address);
        clear();
        return position(count);
    }

    /** {@return the position, which then advances} */
    protected final int nextGetIndex() {
        checkAlive();
        if (position >= limit) {
            throw new BufferUnderflowException();
        }
        return position++;
    }

    /** {@return the position, which then advances} */
    protected final int nextPutIndex() {
        checkWritable();
        if (position >= limit) {
            throw new BufferOverflowException();
        }
        return position++;
    }

    final long remainingBytes() {
        return (long) remaining() * sizeof();
    }

    /** Copies from the source's position to this buffer's, and moves neither. */
    final void copyFrom(CustomBuffer<?> source, int count) {
        if (source.sizeof() != sizeof()) {
            throw new IllegalArgumentException("Cannot copy between buffers whose elements differ in size.");
        }
        checkWritable();
        source.copyTo(source.position, count, owner, address());
    }

    final void copyTo(int index, int count, Owner destination, long to) {
        Copies.many(owner, address(index), destination, to, count, sizeof(), pointers());
    }

    /** The mask of the places where an element has pointers. */
    long pointers() {
        return this instanceof PointerBuffer ? 1 : 0;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[pos=" + position + " lim=" + limit + " cap=" + capacity + "]";
    }
}
