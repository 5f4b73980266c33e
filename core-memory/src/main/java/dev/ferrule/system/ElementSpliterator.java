package dev.ferrule.system;

import dev.ferrule.internal.jdk.Apart;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Walks a range of a struct buffer's elements, and leaves its cursor alone. */
final class ElementSpliterator<T extends Struct<T>> implements Iterator<T>, Spliterator<T> {
    private final StructBuffer<T, ?> buffer;
    private final int end;
    private int index;

    ElementSpliterator(StructBuffer<T, ?> buffer, int start, int end) {
        this.buffer = buffer;
        this.end = end;
        index = start & Integer.MAX_VALUE; // tells the JIT that it is not negative
    }

    @Override
    public boolean hasNext() {
        return index < end;
    }

    @Override
    public T next() {
        if (index >= end) {
            throw new NoSuchElementException();
        }
        return buffer.element(index++);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        if (index >= end) {
            return false;
        }
        action.accept(buffer.element(index++));
        return true;
    }

    /** Compiled apart, since under a stream's own calls the accessors would lie deeper than C2 inlines. */
    @Override
    public void forEachRemaining(Consumer<? super T> action) {
        Slow.visitRemaining(this, action);
    }

    void visitRemaining(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        int start = index;
        index = end;
        for (int i = start; i < end; i++) {
            action.accept(buffer.element(i));
        }
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
        int start = index;
        index = (start + end) >>> 1;
        return index == start ? null : new ElementSpliterator<>(buffer, start, index);
    }

    @Override
    public long estimateSize() {
        return (long) end - index;
    }

    @Override
    public int characteristics() {
        return ORDERED | SIZED | SUBSIZED | NONNULL | IMMUTABLE;
    }

    @SuppressWarnings("serial")
    private static final class Slow extends Apart {
        static <T extends Struct<T>> void visitRemaining(ElementSpliterator<T> elements, Consumer<? super T> action) {
            elements.visitRemaining(action);
        }
    }
}
