package dev.ferrule.internal.raw;

import org.jspecify.annotations.Nullable;

/** Checks of sizes, indexes and pointers that generated code shares. Each returns what it accepted. */
public final class Checks {
    private Checks() {}

    /** An index into an inline array. */
    public static int index(int index, int length) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException(
                    "Index " + index + " is outside this member, an array of " + length + " elements.");
        }
        return index;
    }

    public static int index(int index, int limit, Class<?> buffer) {
        if (index < 0 || index >= limit) {
            throw outside(index, limit, buffer);
        }
        return index;
    }

    private static IndexOutOfBoundsException outside(int index, int limit, Class<?> buffer) {
        return new IndexOutOfBoundsException(
                "Index " + index + " is outside this " + Names.of(buffer) + ", whose limit is " + limit
                        + ". Use a lower index, or look for a missing clear() or a stray flip().");
    }

    public static int capacity(int capacity) {
        if (capacity < 0) {
            throw negative("capacity", capacity);
        }
        return capacity;
    }

    public static long size(long bytes) {
        if (bytes < 0) {
            throw negative("size", bytes);
        }
        return bytes;
    }

    /** The size of an array. */
    public static long size(long count, long elementSize) {
        if ((count | elementSize) < 0) {
            throw negative(count < 0 ? "count" : "size", Math.min(count, elementSize));
        }
        long bytes = count * elementSize;
        if (Math.multiplyHigh(count, elementSize) != 0 || bytes < 0) {
            throw new IllegalArgumentException(
                    count + " elements of " + elementSize + " bytes exceed the address space. Allocate fewer.");
        }
        return bytes;
    }

    /** The size of an NIO buffer's memory, which cannot pass 2 GiB. */
    public static int bufferSize(long bytes) {
        if (size(bytes) > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("An NIO buffer cannot hold " + bytes
                    + " bytes: its limit is 2 GiB. Use several buffers, or a MemorySegment.");
        }
        return (int) bytes;
    }

    public static long alignment(long alignment) {
        if (alignment <= 0 || (alignment & (alignment - 1)) != 0) {
            throw new IllegalArgumentException("An alignment must be a power of two, but is " + alignment + ".");
        }
        return alignment;
    }

    private static IllegalArgumentException negative(String what, long value) {
        return new IllegalArgumentException("A " + what + " cannot be negative, but is " + value + ".");
    }

    public static byte toByte(long count, String name) {
        return (byte) atMost(count, 0xFF, name);
    }

    public static short toShort(long count, String name) {
        return (short) atMost(count, 0xFFFF, name);
    }

    /** A count for a C {@code int}, or one from C for the capacity of a Java buffer. */
    public static int toInt(long count, String name) {
        return (int) atMost(count, Integer.MAX_VALUE, name);
    }

    public static long atMost(long count, long most, String name) {
        if (count < 0 || count > most) {
            throw new IllegalArgumentException(name + " can count at most " + most + " elements, but there are "
                    + Long.toUnsignedString(count) + ". Use fewer at a time.");
        }
        return count;
    }

    public static void atLeast(long remaining, long needed, String name) {
        if (remaining < needed) {
            throw new IllegalArgumentException(name + " needs " + needed + " elements, but has " + remaining
                    + " remaining. Give a larger one, or check its position and limit (a missing flip()?).");
        }
    }

    public static long required(long address, String name) {
        if (address == 0) {
            throw missing(name);
        }
        return address;
    }

    public static <T> T required(@Nullable T value, String name) {
        if (value == null) {
            throw missing(name);
        }
        return value;
    }

    public static IllegalArgumentException unflipped(String name) {
        return new IllegalArgumentException(
                name + " has no elements remaining, but needs at least one. It was filled up"
                        + " to its limit: call flip() on it first.");
    }

    public static NullPointerException missing(String name) {
        return new NullPointerException(name + " is NULL, but is required. Give it a value first.");
    }

    /** The address of a function from a capabilities table. */
    public static long loaded(long address, String function, String provider) {
        if (address == 0) {
            throw new IllegalStateException("Cannot call " + function + ": it is not loaded. It comes with " + provider
                    + ", which must be supported and enabled.");
        }
        return address;
    }
}
