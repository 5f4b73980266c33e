package dev.ferrule.system;

import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.NioOwners;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Unowned;
import dev.ferrule.internal.memory.ViewAccess;
import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Names;
import dev.ferrule.internal.raw.Raw;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Something that has a native address. */
public interface Pointer {
    /** The size of a pointer, in bytes. */
    int POINTER_SIZE = Long.BYTES;

    /** The base-2 logarithm of {@link #POINTER_SIZE}. */
    int POINTER_SHIFT = 3;

    /** The size of a C {@code long}, in bytes: 4 on Windows, and 8 elsewhere. */
    int CLONG_SIZE = Abi.CLONG_SIZE;

    /** The base-2 logarithm of {@link #CLONG_SIZE}. */
    int CLONG_SHIFT = Integer.numberOfTrailingZeros(CLONG_SIZE);

    /** False: Ferrule runs on 64-bit platforms only. */
    boolean BITS32 = false;

    /** True: Ferrule runs on 64-bit platforms only. */
    boolean BITS64 = true;

    /**
     * {@return the native address} Nothing checks what is done with it, and it does not keep the memory alive.
     *
     * @throws IllegalStateException if the memory is known to be freed or popped
     */
    long address();

    /** A pointer that is never NULL. Two are equal when they start at the same address. */
    abstract class Default implements Pointer {
        static {
            ViewAccess.offer(new ViewFields());
        }

        long address;
        Owner owner;

        /** The owner's generation when this view was made, with the low bit set if it is read-only. */
        int generation;

        /**
         * Wraps an address whose lifetime is the caller's to know.
         *
         * @param address the address
         * @throws NullPointerException if it is NULL
         */
        protected Default(long address) {
            if (address == 0) {
                throw atNull(getClass());
            }
            this.address = address;
            owner = Unowned.INSTANCE;
        }

        private static NullPointerException atNull(Class<?> type) {
            return new NullPointerException("Cannot make a " + Names.of(type)
                    + " at NULL. Where the address may be NULL, test it or use createSafe().");
        }

        /** Takes on the lifetime of a container, which holds the address. */
        final void share(ByteBuffer container) {
            Owner shared = NioOwners.ofContainer(container);
            place(address, shared, shared.generation | (container.isReadOnly() ? Owner.READ_ONLY : 0));
        }

        final void place(long start, Owner newOwner, int newGeneration) {
            address = start;
            owner = newOwner;
            generation = newGeneration;
        }

        final void checkAlive() {
            if (owner.generation != generation && !owner.isAlive(generation)) {
                throw owner.refusal(getClass(), generation);
            }
        }

        final void checkWritable() {
            if (owner.generation != generation) {
                throw owner.refusal(getClass(), generation);
            }
        }

        /** The address that a struct's members are read from. */
        long readable() {
            checkAlive();
            return address;
        }

        long writable() {
            checkWritable();
            return address;
        }

        /** An NIO buffer over some of this view's memory. */
        final ByteBuffer bytes(long start, long size) {
            return Nio.bytes(start, size, owner.scope(start), generation);
        }

        final MemorySegment segment(long start, long size) {
            MemorySegment segment = Raw.segment(start, size, owner.scope(start));
            return (generation & Owner.READ_ONLY) == 0 ? segment : segment.asReadOnly();
        }

        final void fill(long start, long size, int value) {
            checkWritable();
            Links.erase(owner, start, size);
            if (value == 0) {
                Raw.zero(start, size);
            } else {
                Raw.fill(start, size, (byte) value);
            }
            Reference.reachabilityFence(owner);
        }

        @Override
        public long address() {
            checkAlive();
            return address;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Default view ? address == view.address : other instanceof Pointer p && isAt(p);
        }

        private boolean isAt(Pointer other) {
            return !(other instanceof Callback) && address == other.address();
        }

        @Override
        public int hashCode() {
            return Long.hashCode(address);
        }

        @Override
        public String toString() {
            return String.format("%s pointer [0x%X]", getClass().getSimpleName(), address);
        }
    }
}
