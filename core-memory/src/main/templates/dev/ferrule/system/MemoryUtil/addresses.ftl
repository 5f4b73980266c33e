
    // Addresses

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(Buffer buffer) {
        return Nio.range(buffer, 0, 0, Use.IN);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(Buffer buffer) {
        return Nio.address(buffer, BUFFER, Use.ANY_ORDER);
    }
<#list primitives as t>

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(${t.buffer} buffer) {
        return Nio.range(buffer, 0, 0, Use.IN);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(${t.buffer} buffer) {
        return Nio.address(buffer, BUFFER, Use.ANY_ORDER);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(${t.buffer} buffer, int position) {
        return Nio.range(buffer, (long) position * ${t.bytes}, 0, Use.IN);
    }

    /**
     * {@return the address of the element at the position, or NULL for null}
     *
     * @param buffer the buffer
     */
    public static long memAddressSafe(@Nullable ${t.buffer} buffer) {
        return buffer == null ? NULL : memAddress(buffer);
    }
</#list>

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(CustomBuffer<?> buffer) {
        return buffer.address();
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(CustomBuffer<?> buffer, int position) {
        return buffer.address(position);
    }

    /**
     * {@return the pointer's address, or NULL for null}
     *
     * @param pointer the pointer
     */
    public static long memAddressSafe(@Nullable Pointer pointer) {
        return pointer == null ? NULL : pointer.address();
    }

    /**
     * {@return a struct's address, for another library} It first makes the checks that a call through Ferrule would: all
     * that the struct leads to must be there and alive.
     *
     * @param struct the struct
     */
    public static long memCheckedAddress(Struct<?> struct) {
        return ForeignCalls.check(struct, struct.owner, struct.readable(), 1);
    }

    /**
     * {@return the address of a buffer's position, for another library} It first makes those checks on each remaining
     * element.
     *
     * @param structs the buffer
     */
    public static long memCheckedAddress(StructBuffer<?, ?> structs) {
        return ForeignCalls.check(structs.getElementFactory(), structs.owner, structs.address(), structs.remaining());
    }
