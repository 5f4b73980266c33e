package dev.ferrule.internal.binding;

import static dev.ferrule.internal.memory.Views.ACCESS;

import dev.ferrule.internal.jdk.Late;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.system.CustomBuffer;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * The elements of a struct buffer. Each generated buffer makes its own blank views, and has its own subclass of this as
 * its iterator: shared code has one type profile for the whole program, and would allocate every element.
 */
public abstract class Elements<T> implements Iterator<T> {
    private final int end;
    private int index;

    protected Elements(CustomBuffer<?> buffer) {
        var _ = ACCESS.start(buffer, Use.IN);
        index = buffer.position() & Integer.MAX_VALUE; // tells the JIT that it is not negative
        end = buffer.limit();
    }

    @Override
    public final boolean hasNext() {
        return index < end;
    }

    /** Places a blank view on the next element. */
    protected final T next(CustomBuffer<?> buffer, int size, T blank) {
        if (index >= end) {
            throw new NoSuchElementException();
        }
        return place(buffer, index++, size, blank);
    }

    /** Places a blank view on an element below the limit. */
    public static <T> T at(CustomBuffer<?> buffer, int index, int size, T blank) {
        At.LATE.run(buffer, blank, index, size);
        return blank;
    }

    private static <T> T place(Object buffer, int index, long size, T blank) {
        long address = Raw.arrayBase(ACCESS.start(buffer, Use.IN)) + index * size;
        ACCESS.place(blank, address, ACCESS.owner(buffer), ACCESS.generation(buffer));
        return blank;
    }

    private static final class At extends Late {
        static final Late LATE = new At();

        @Override
        protected long apply(Object view, Object blank, int index, long size) {
            var _ = ACCESS.start(view, Use.IN); // a dead buffer is the worse fault
            place(view, Checks.index(index, ((CustomBuffer<?>) view).limit(), view.getClass()), size, blank);
            return 0;
        }
    }
}
