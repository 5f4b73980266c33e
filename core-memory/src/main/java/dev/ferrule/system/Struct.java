package dev.ferrule.system;

import dev.ferrule.BufferUtils;
import dev.ferrule.internal.memory.Container;
import dev.ferrule.internal.memory.Copies;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.struct.StructType;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A typed view of one C struct or union. It copies nothing: each accessor reads or writes the native memory, and throws
 * {@link IllegalStateException} once that memory is freed or popped. Any thread may use a view, but nothing orders a
 * use against a free on another thread.
 *
 * <p>To describe a C type of your own, extend this class, lay it out with {@link #__struct}, and reach the members
 * through {@link #address()}. Views that are made over a container (from {@link MemoryUtil#memCalloc(int)} or a
 * {@link MemoryStack}) or taken from a {@link StructBuffer} are checked as the generated ones are.
 *
 * @param <SELF> the subclass
 */
public abstract class Struct<SELF extends Struct<SELF>> extends Pointer.Default {
    /** The packing that the platform's C compiler uses by default. */
    protected static final int DEFAULT_PACK_ALIGNMENT = Abi.WINDOWS ? 8 : 0x4000_0000;

    /** No alignment beyond that of the members. */
    protected static final int DEFAULT_ALIGN_AS = 0;

    /**
     * Makes a view.
     *
     * @param address where the struct is
     * @param container the buffer that holds it, which the view keeps reachable and dies with, or null
     * @throws NullPointerException if the address is NULL
     */
    @SuppressWarnings("this-escape") // only this class's own fields are set
    protected Struct(long address, @Nullable ByteBuffer container) {
        super(address);
        if (container != null) {
            share(container);
        }
    }

    /**
     * {@return a new view of this type} The caller gives it its lifetime afterwards.
     *
     * @param address where the struct is
     * @param container to be passed to the constructor
     */
    protected abstract SELF create(long address, @Nullable ByteBuffer container);

    /** {@return the size of the struct, in bytes} */
    public abstract int sizeof();

    /** Sets every byte to zero. */
    public void clear() {
        fill(address, sizeof(), 0);
    }

    /**
     * Frees a struct from {@code malloc()} or {@code calloc()}. For a view of a raw address, passes that to libc.
     *
     * @throws IllegalStateException if it is freed already, is part of something larger, or belongs to a stack, an
     *     arena or the garbage collector
     */
    public void free() {
        owner.free(getClass(), generation, address, sizeof());
    }

    /**
     * {@return whether a pointer member is NULL}
     *
     * @param memberOffset the member's offset, in bytes
     */
    public boolean isNull(int memberOffset) {
        long value = Raw.getLong(readable(), Objects.checkFromIndexSize(memberOffset, POINTER_SIZE, sizeof()));
        Reference.reachabilityFence(owner);
        return value == 0;
    }

    /** {@return the type's name and its members' values} It follows no pointer, and is safe on freed memory. */
    @Override
    public String toString() {
        if (!owner.isAlive(generation)) {
            return getClass().getSimpleName() + "[no longer allocated]";
        }
        StructType type = StructType.of(getClass());
        String text = type == null ? super.toString() : getClass().getSimpleName() + type.format(address);
        Reference.reachabilityFence(owner);
        return text;
    }

    final void copyTo(Owner destination, long to, int size) {
        Copies.one(owner, readable(), destination, to, size, StructType.pointersOf(getClass()));
    }

    /**
     * {@return the container, if it has room for a struct}
     *
     * @param container the buffer to lay the struct over, at its position
     * @param sizeof the struct's size
     * @throws IllegalArgumentException if too few bytes remain
     */
    protected static ByteBuffer __checkContainer(ByteBuffer container, int sizeof) {
        if (container.remaining() < sizeof) {
            throw new IllegalArgumentException("This struct takes " + sizeof + " bytes, but its container has "
                    + container.remaining() + " remaining. Give a larger one, or check its position and limit.");
        }
        return container;
    }

    /**
     * {@return the size of an array, in bytes}
     *
     * @param elements its length
     * @param elementSize the size of an element
     * @throws IllegalArgumentException if either is negative
     */
    protected static long __checkMalloc(int elements, int elementSize) {
        return Checks.size(elements, elementSize);
    }

    /**
     * {@return a zeroed container that the garbage collector frees}
     *
     * @param elements how many structs it holds
     * @param elementSize the size of one
     */
    protected static ByteBuffer __create(int elements, int elementSize) {
        return BufferUtils.createByteBuffer(Checks.bufferSize(Checks.size(elements, elementSize)));
    }

    /**
     * {@return a container that gives another view this struct's lifetime, or null if it needs none}
     *
     * @param <T> the struct's type
     * @param struct the struct
     */
    protected static <T extends Struct<T>> @Nullable ByteBuffer __getContainer(T struct) {
        Struct<?> view = struct;
        return containerOf(view, view.sizeof());
    }

    /**
     * {@return a container that gives another view this buffer's lifetime, or null if it needs none}
     *
     * @param struct the buffer
     */
    protected static @Nullable ByteBuffer __getContainer(StructBuffer<?, ?> struct) {
        return containerOf(struct, Math.min((long) struct.capacity * struct.sizeof(), Integer.MAX_VALUE));
    }

    private static @Nullable ByteBuffer containerOf(Pointer.Default view, long bytes) {
        view.checkAlive();
        if (view.owner instanceof Container container && container.buffer() instanceof ByteBuffer given) {
            return given;
        }
        return view.owner == Unowned.INSTANCE ? null : view.bytes(view.address, bytes);
    }

    /**
     * Validates each struct of an array.
     *
     * @param array the array's address
     * @param count its length
     * @param sizeof the size of an element
     * @param validation what to check in each
     */
    public static void validate(long array, int count, int sizeof, StructValidation validation) {
        validate(array, (long) count, sizeof, validation);
    }

    /**
     * Validates each struct of an array.
     *
     * @param array the array's address
     * @param count its length
     * @param sizeof the size of an element
     * @param validation what to check in each
     */
    public static void validate(long array, long count, int sizeof, StructValidation validation) {
        for (long i = 0; i < count; i++) {
            validation.validate(array + i * sizeof);
        }
    }

    /**
     * {@return bytes that no member uses}
     *
     * @param num how many
     * @param condition whether they are there at all
     */
    protected static Member __padding(int num, boolean condition) {
        return __padding(num, 1, condition);
    }

    /**
     * {@return units that no member uses}
     *
     * @param num how many
     * @param size the size and alignment of one
     * @param condition whether they are there at all
     */
    protected static Member __padding(int num, int size, boolean condition) {
        return __array(size, condition ? num : 0);
    }

    /**
     * {@return a member that is aligned to its size}
     *
     * @param size its size
     */
    protected static Member __member(int size) {
        return __member(size, size);
    }

    /**
     * {@return a member}
     *
     * @param size its size
     * @param alignment its alignment
     */
    protected static Member __member(int size, int alignment) {
        return __member(size, alignment, false);
    }

    /**
     * {@return a member}
     *
     * @param size its size
     * @param alignment its alignment
     * @param forceAlignment whether the alignment holds in a packed struct too
     */
    protected static Member __member(int size, int alignment, boolean forceAlignment) {
        return new Member(size, alignment, forceAlignment);
    }

    /**
     * {@return an array member whose elements are aligned to their size}
     *
     * @param size the size of an element
     * @param length how many there are
     */
    protected static Member __array(int size, int length) {
        return __array(size, size, length);
    }

    /**
     * {@return an array member}
     *
     * @param size the size of an element
     * @param alignment its alignment
     * @param length how many there are
     */
    protected static Member __array(int size, int alignment, int length) {
        return __array(size, alignment, false, length);
    }

    /**
     * {@return an array member}
     *
     * @param size the size of an element
     * @param alignment its alignment
     * @param forceAlignment whether the alignment holds in a packed struct too
     * @param length how many there are
     */
    protected static Member __array(int size, int alignment, boolean forceAlignment, int length) {
        return new Member(Math.toIntExact(Checks.size(length, size)), alignment, forceAlignment);
    }

    /**
     * {@return the layout of a union}
     *
     * @param members its members
     */
    protected static Layout __union(Member... members) {
        return __union(DEFAULT_PACK_ALIGNMENT, DEFAULT_ALIGN_AS, members);
    }

    /**
     * {@return the layout of a union}
     *
     * @param packAlignment the most that a member is aligned to, as by {@code #pragma pack}
     * @param alignas the least that the whole is aligned to
     * @param members its members
     */
    protected static Layout __union(int packAlignment, int alignas, Member... members) {
        return Layout.of(true, packAlignment, alignas, members);
    }

    /**
     * {@return the layout of a struct}
     *
     * @param members its members, in order
     */
    protected static Layout __struct(Member... members) {
        return __struct(DEFAULT_PACK_ALIGNMENT, DEFAULT_ALIGN_AS, members);
    }

    /**
     * {@return the layout of a struct}
     *
     * @param packAlignment the most that a member is aligned to, as by {@code #pragma pack}
     * @param alignas the least that the whole is aligned to
     * @param members its members, in order
     */
    protected static Layout __struct(int packAlignment, int alignas, Member... members) {
        return Layout.of(false, packAlignment, alignas, members);
    }

    /** Checks one struct before it is passed to C. */
    @FunctionalInterface
    public interface StructValidation {
        /**
         * Throws if the struct is not fit to pass.
         *
         * @param struct its address
         */
        void validate(long struct);
    }

    /** The size and alignment of one member. */
    protected static class Member {
        private final int size;
        private final int alignment;
        private final boolean forced;

        Member(int size, int alignment, boolean forced) {
            this.size = size;
            this.alignment = Math.max(1, alignment);
            this.forced = forced;
        }

        /** {@return the size, in bytes} */
        public int getSize() {
            return size;
        }

        /** {@return the natural alignment, in bytes} */
        public int getAlignment() {
            return alignment;
        }

        /**
         * {@return the alignment in a packed struct}
         *
         * @param packAlignment the struct's packing
         */
        public int getAlignment(int packAlignment) {
            return forced ? alignment : Math.min(alignment, packAlignment);
        }
    }

    /** A struct or union, laid out by C's rules. */
    protected static class Layout extends Member {
        private final List<Integer> offsets;

        private Layout(int size, int alignment, boolean forced, List<Integer> offsets) {
            super(size, alignment, forced);
            this.offsets = offsets;
        }

        static Layout of(boolean union, int pack, int alignas, Member[] members) {
            List<Integer> offsets = new ArrayList<>();
            int end = 0;
            int alignment = Math.max(1, alignas);
            for (Member member : members) {
                int offset = union ? 0 : roundUp(end, member.getAlignment(pack));
                offsets.add(offset);
                if (member instanceof Layout nested) {
                    for (int inner : nested.offsets) {
                        offsets.add(offset + inner);
                    }
                }
                end = Math.max(end, Math.addExact(offset, member.getSize()));
                alignment = Math.max(alignment, member.getAlignment(pack));
            }
            return new Layout(roundUp(end, alignment), alignment, alignas != DEFAULT_ALIGN_AS, offsets);
        }

        private static int roundUp(int size, int alignment) {
            return Math.multiplyExact(Math.ceilDiv(size, alignment), alignment);
        }

        /**
         * {@return a member's offset, in bytes}
         *
         * @param member its number, where a nested layout counts as one and is followed by its own members
         */
        public int offsetof(int member) {
            return offsets.get(member);
        }
    }
}
