package dev.ferrule.testing;

import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memCalloc;
import static dev.ferrule.system.MemoryUtil.memGetInt;
import static dev.ferrule.system.MemoryUtil.memGetLong;
import static dev.ferrule.system.MemoryUtil.memPutInt;
import static dev.ferrule.system.MemoryUtil.memPutLong;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.NativeResource;
import dev.ferrule.system.Struct;
import dev.ferrule.system.StructBuffer;
import java.nio.ByteBuffer;

/** {@code struct { int id; int64_t value; }}, written as a user would, with the public API alone. */
public final class Sample extends Struct<Sample> implements NativeResource {
    private static final Layout LAYOUT = __struct(__member(Integer.BYTES), __member(Long.BYTES));
    public static final int SIZEOF = LAYOUT.getSize();
    public static final int ALIGNOF = LAYOUT.getAlignment();
    public static final int ID = LAYOUT.offsetof(0);
    public static final int VALUE = LAYOUT.offsetof(1);

    private Sample(long address, ByteBuffer container) {
        super(address, container);
    }

    public Sample(ByteBuffer container) {
        super(memAddress(container), __checkContainer(container, SIZEOF));
    }

    public static Sample at(long address) {
        return new Sample(address, null);
    }

    public static Sample calloc() {
        return new Sample(memCalloc(SIZEOF));
    }

    public static Sample calloc(MemoryStack stack) {
        return new Sample(stack.calloc(ALIGNOF, SIZEOF));
    }

    public static Buffer calloc(int capacity) {
        return new Buffer(memCalloc(capacity, SIZEOF));
    }

    public static Buffer collected(int capacity) {
        return new Buffer(__create(capacity, SIZEOF));
    }

    @Override
    protected Sample create(long address, ByteBuffer container) {
        return new Sample(address, container);
    }

    @Override
    public int sizeof() {
        return SIZEOF;
    }

    public int id() {
        return memGetInt(address() + ID);
    }

    public Sample id(int id) {
        memPutInt(address() + ID, id);
        return this;
    }

    public long value() {
        return memGetLong(address() + VALUE);
    }

    public Sample value(long value) {
        memPutLong(address() + VALUE, value);
        return this;
    }

    /** An array of samples. */
    public static final class Buffer extends StructBuffer<Sample, Buffer> implements NativeResource {
        private static final Sample ELEMENT = at(-1);

        public Buffer(ByteBuffer container) {
            super(container, container.remaining() / SIZEOF);
        }

        private Buffer(long address, ByteBuffer container, int mark, int position, int limit, int capacity) {
            super(address, container, mark, position, limit, capacity);
        }

        @Override
        protected Buffer create(long address, ByteBuffer container, int mark, int position, int limit, int capacity) {
            return new Buffer(address, container, mark, position, limit, capacity);
        }

        @Override
        protected Buffer self() {
            return this;
        }

        @Override
        protected Sample getElementFactory() {
            return ELEMENT;
        }
    }
}
