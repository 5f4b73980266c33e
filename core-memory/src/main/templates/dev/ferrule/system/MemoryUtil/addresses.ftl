
    // Addresses

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(Buffer buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(Buffer buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }
<#list primitives as t>

    /**
     * {@return the address of the first element}
     *
     * @param buffer the buffer
     */
    public static long memAddress0(${t.buffer} buffer) {
        return Nio.start(buffer);
    }

    /**
     * {@return the address of the element at the position}
     *
     * @param buffer the buffer
     */
    public static long memAddress(${t.buffer} buffer) {
        return Nio.address(buffer, BUFFER, Args.IN);
    }

    /**
     * {@return the address of an element}
     *
     * @param buffer the buffer
     * @param position the element's index, up to the capacity
     */
    public static long memAddress(${t.buffer} buffer, int position) {
        return Nio.range(buffer, (long) position * ${t.bytes}, 0, Args.IN);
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
