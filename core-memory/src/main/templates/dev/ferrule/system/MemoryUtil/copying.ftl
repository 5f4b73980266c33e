
    // Filling and copying
<#list primitives as t>

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static void memSet(${t.buffer} ptr, int value) {
        BufferAccess.fill(ptr, value);
    }
</#list>

    /**
     * Fills the bytes of the remaining elements.
     *
     * @param <T> its type
     * @param ptr the buffer
     * @param value the byte, in the low 8 bits
     */
    public static <T extends CustomBuffer<T>> void memSet(T ptr, int value) {
        CustomBuffer<?> buffer = ptr;
        buffer.fill(buffer.address(), buffer.remainingBytes(), value);
    }

    /**
     * Fills the bytes of a struct.
     *
     * @param <T> its type
     * @param ptr the struct
     * @param value the byte, in the low 8 bits
     */
    public static <T extends Struct<T>> void memSet(T ptr, int value) {
        Struct<?> struct = ptr;
        struct.fill(struct.address, struct.sizeof(), value);
    }

    /**
     * Fills bytes at a raw address.
     *
     * @param ptr the address
     * @param value the byte, in the low 8 bits
     * @param bytes how many bytes
     */
    public static void memSet(long ptr, int value, long bytes) {
        Raw.fill(ptr, Checks.size(bytes), (byte) value);
    }
<#list primitives as t>

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(${t.buffer} src, ${t.buffer} dst) {
        Checks.atLeast(Checks.required(dst, "dst").remaining(), src.remaining(), "dst");
        long to = Nio.address(dst, "dst", Use.OUT | Use.ANY_ORDER);
        Raw.copy(Nio.address(src, "src", Use.ANY_ORDER), to, (long) src.remaining() * ${t.bytes});
        Reference.reachabilityFence(src);
        Reference.reachabilityFence(dst);
    }
</#list>

    /**
     * Copies the remaining elements to another buffer's position. Neither position moves.
     *
     * @param <T> its type
     * @param src the source
     * @param dst the destination
     */
    public static <T extends CustomBuffer<T>> void memCopy(T src, T dst) {
        CustomBuffer<?> destination = dst;
        Checks.atLeast(dst.remaining(), src.remaining(), "dst");
        destination.copyFrom(src, src.remaining());
    }

    /**
     * Copies a struct.
     *
     * @param <T> its type
     * @param src the source
     * @param dst the destination
     */
    public static <T extends Struct<T>> void memCopy(T src, T dst) {
        Struct<?> source = src;
        Struct<?> destination = dst;
        source.copyTo(destination.owner, destination.writable(), Math.min(src.sizeof(), dst.sizeof()));
    }

    /**
     * Copies bytes between raw addresses. The ranges may overlap.
     *
     * @param src the source
     * @param dst the destination
     * @param bytes how many bytes
     */
    public static void memCopy(long src, long dst, long bytes) {
        Raw.copy(src, dst, Checks.size(bytes));
    }
<#list primitives as t>
<#list (t.name == "Byte")?then([t.buffer], ["ByteBuffer", t.buffer]) as buffer>

    /**
     * Copies an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(${t.java}[] src, ${buffer} dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(${t.java}[] src, ${buffer} dst, int offset, int size) {
        BufferAccess.write(src, offset, ${t.layout}, dst, size);
    }

    /**
     * Fills an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(${buffer} src, ${t.java}[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a buffer's position.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(${buffer} src, ${t.java}[] dst, int offset, int size) {
        BufferAccess.read(src, ${t.layout}, dst, offset, size);
    }
</#list>

    /**
     * Copies an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(${t.java}[] src, long dst) {
        memCopy(src, dst, 0, src.length);
    }

    /**
     * Copies part of an array to a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(${t.java}[] src, long dst, int offset, int size) {
        Raw.write(src, offset, ${t.layout}, dst, size);
    }

    /**
     * Fills an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     */
    public static void memCopy(long src, ${t.java}[] dst) {
        memCopy(src, dst, 0, dst.length);
    }

    /**
     * Fills part of an array from a raw address.
     *
     * @param src the source
     * @param dst the destination
     * @param offset the first index in the array
     * @param size how many elements
     */
    public static void memCopy(long src, ${t.java}[] dst, int offset, int size) {
        Raw.read(src, ${t.layout}, dst, offset, size);
    }
</#list>
