package dev.ferrule.system;

import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Names;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.struct.StructType;
import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A view of an array of structs. Its elements are views too, and die with it. A subclass's member accessors work on the
 * element at the position.
 *
 * @param <T> the element type
 * @param <SELF> the subclass
 */
public abstract class StructBuffer<T extends Struct<T>, SELF extends StructBuffer<T, SELF>> extends CustomBuffer<SELF>
        implements Iterable<T> {
    /**
     * Makes a view from a container's position on. The two share their content, but not their cursors.
     *
     * @param container the buffer that holds the elements, which the view keeps reachable and dies with
     * @param remaining how many elements there are
     */
    protected StructBuffer(ByteBuffer container, int remaining) {
        super(MemoryUtil.memAddress(container), container, -1, 0, remaining, remaining);
    }

    /**
     * Makes a view.
     *
     * @param address where the first element is
     * @param container the buffer that holds the elements, which the view keeps reachable and dies with, or null
     * @param mark the mark, or -1
     * @param position the position
     * @param limit the limit
     * @param capacity how many elements there are
     */
    protected StructBuffer(
            long address, @Nullable ByteBuffer container, int mark, int position, int limit, int capacity) {
        super(address, container, mark, position, limit, capacity);
    }

    /** {@return any instance of the element type} Only its {@code create} and {@code sizeof} are called. */
    protected abstract T getElementFactory();

    @Override
    public int sizeof() {
        return getElementFactory().sizeof();
    }

    /**
     * {@return a view of the element at the position, which then advances}
     *
     * @throws BufferUnderflowException if none remains
     */
    public T get() {
        return get(nextGetIndex());
    }

    /**
     * Copies the element at the position into a struct, and advances.
     *
     * @param value the struct to fill
     * @return this buffer
     * @throws BufferUnderflowException if none remains
     */
    public SELF get(T value) {
        if (!hasRemaining()) {
            throw new BufferUnderflowException();
        }
        get(position, value);
        position++;
        return self();
    }

    /**
     * Copies a struct to the position, and advances.
     *
     * @param value the struct to copy
     * @return this buffer
     * @throws BufferOverflowException if no room remains
     */
    public SELF put(T value) {
        if (!hasRemaining()) {
            throw new BufferOverflowException();
        }
        put(position, value);
        position++;
        return self();
    }

    /**
     * {@return a view of an element}
     *
     * @param index its index, below the limit
     */
    public T get(int index) {
        checkAlive();
        return element(Checks.index(index, limit, getClass()));
    }

    /**
     * Copies an element into a struct.
     *
     * @param index its index, below the limit
     * @param value the struct to fill
     * @return this buffer
     */
    public SELF get(int index, T value) {
        Struct<?> destination = value;
        copyTo(Checks.index(index, limit, getClass()), 1, destination.owner, destination.writable());
        return self();
    }

    /**
     * Copies a struct into an element.
     *
     * @param index its index, below the limit
     * @param value the struct to copy
     * @return this buffer
     */
    public SELF put(int index, T value) {
        Struct<?> source = value;
        checkWritable();
        source.copyTo(owner, address(Checks.index(index, limit, getClass())), sizeof());
        return self();
    }

    /**
     * Passes the element at the position to an action, and advances.
     *
     * @param consumer the action
     * @return this buffer
     */
    public SELF apply(Consumer<T> consumer) {
        consumer.accept(get());
        return self();
    }

    /**
     * Passes an element to an action.
     *
     * @param index its index, below the limit
     * @param consumer the action
     * @return this buffer
     */
    public SELF apply(int index, Consumer<T> consumer) {
        consumer.accept(get(index));
        return self();
    }

    /** {@return the elements that remain now} The position does not move. */
    @Override
    public Iterator<T> iterator() {
        return elements();
    }

    @Override
    public void forEach(Consumer<? super T> action) {
        elements().visitRemaining(action);
    }

    @Override
    public Spliterator<T> spliterator() {
        return elements();
    }

    private ElementSpliterator<T> elements() {
        checkAlive();
        return new ElementSpliterator<>(this, position, limit);
    }

    /** {@return the elements that remain now} The position does not move. */
    public Stream<T> stream() {
        return StreamSupport.stream(spliterator(), false);
    }

    /** {@return the elements that remain now, as a parallel stream} The position does not move. */
    public Stream<T> parallelStream() {
        return StreamSupport.stream(spliterator(), true);
    }

    final T element(int index) {
        long at = Raw.arrayBase(address) + (long) index * sizeof();
        T created = getElementFactory().create(at, null);
        Struct<?> element = created;
        element.place(at, owner, generation);
        return created;
    }

    @Override
    final long pointers() {
        return StructType.pointersOf(getElementFactory().getClass());
    }

    @Override
    final long readable() {
        checkAlive();
        return address + (long) current() * sizeof();
    }

    @Override
    final long writable() {
        checkWritable();
        return address + (long) current() * sizeof();
    }

    /** The position, if there is an element there. */
    private int current() {
        if (position >= limit) {
            throw noCurrentElement(getClass(), limit);
        }
        return position;
    }

    private static IndexOutOfBoundsException noCurrentElement(Class<?> type, int limit) {
        return new IndexOutOfBoundsException("This " + Names.of(type) + " is at its limit, " + limit
                + ", so there is no element to access. Call flip() or rewind(), or use get(index).");
    }
}
