
    // Views
<#list primitives + platformTypes as t>

    /**
     * {@return a buffer over a raw address} Its size and lifetime are checked only if C has lent or mapped it.
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static ${t.buffer} mem${t.buffer}(long address, int capacity) {
    <#if t.nio>
        return Nio.at(address, capacity, ${t.bytes}).asByteBuffer().order(NATIVE)${t.asBuffer};
    <#else>
        return ${t.buffer}.create(address, capacity);
    </#if>
    }

    /**
     * {@return a buffer over a raw address, or null for NULL}
     *
     * @param address the address
     * @param capacity how many elements
     */
    public static @Nullable ${t.buffer} mem${t.buffer}Safe(long address, int capacity) {
        return address == NULL ? null : mem${t.buffer}(address, capacity);
    }
</#list>
<#list widePrimitives as t>

    /**
     * {@return a view of the remaining elements as bytes}
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(${t.buffer} buffer) {
        return Nio.asBytes(buffer);
    }
</#list>

    /**
     * {@return a view of the remaining elements as bytes} Like any NIO buffer, it does not notice a free.
     *
     * @param buffer the buffer
     */
    public static ByteBuffer memByteBuffer(CustomBuffer<?> buffer) {
        return buffer.bytes(buffer.address(), buffer.remainingBytes());
    }

    /**
     * {@return a view of a struct as bytes} Like any NIO buffer, it does not notice a free.
     *
     * @param <T> its type
     * @param value the struct
     */
    public static <T extends Struct<T>> ByteBuffer memByteBuffer(T value) {
        Struct<?> struct = value;
        return struct.bytes(struct.readable(), struct.sizeof());
    }

    /**
     * {@return a view of a struct as a segment} It keeps collected memory alive and dies with an arena, but does not
     * notice a free or a pop.
     *
     * @param struct the struct
     */
    public static MemorySegment memSegment(Struct<?> struct) {
        return struct.segment(struct.readable(), struct.sizeof());
    }

    /**
     * {@return a view of the remaining elements as a segment} It keeps collected memory alive and dies with an arena,
     * but does not notice a free or a pop.
     *
     * @param buffer the buffer
     */
    public static MemorySegment memSegment(CustomBuffer<?> buffer) {
        return buffer.segment(buffer.address(), buffer.remainingBytes());
    }

    /**
     * {@return the layout of a struct, with its members' names} A bit field is part of an unnamed unit, and a struct
     * class of your own is so many bytes.
     *
     * @param struct the struct
     */
    public static MemoryLayout memLayout(Struct<?> struct) {
        StructType type = StructType.of(struct.getClass());
        return type != null ? type.layout() : MemoryLayout.sequenceLayout(struct.sizeof(), ValueLayout.JAVA_BYTE);
    }

    /**
     * {@return the layout of the remaining elements}
     *
     * @param buffer the buffer
     */
    public static SequenceLayout memLayout(StructBuffer<?, ?> buffer) {
        return MemoryLayout.sequenceLayout(buffer.remaining(), memLayout(buffer.getElementFactory()));
    }
<#-- Only a ByteBuffer forgets its byte order in a view. -->
<#list primitives as t>
<#assign keepOrder = (t.name == "Byte")?then(".order(buffer.order())", "")>

    /**
     * {@return a view with a cursor of its own, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static ${t.buffer} memDuplicate(${t.buffer} buffer) {
        return buffer.duplicate()${keepOrder};
    }

    /**
     * {@return a view of the remaining elements, in the same byte order}
     *
     * @param buffer the buffer
     */
    public static ${t.buffer} memSlice(${t.buffer} buffer) {
        return buffer.slice()${keepOrder};
    }

    /**
     * {@return a view of some elements, in the same byte order}
     *
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static ${t.buffer} memSlice(${t.buffer} buffer, int offset, int capacity) {
        int start = sliceStart(buffer, offset, capacity);
        ${t.buffer} whole = start + capacity <= buffer.limit() ? buffer : buffer.duplicate().clear();
        return whole.slice(start, capacity)${keepOrder};
    }
</#list>

    /**
     * {@return a view of some elements}
     *
     * @param <T> its type
     * @param buffer the buffer
     * @param offset where it starts, counted from the position and up to the limit
     * @param capacity its length, which may pass the limit but not the capacity
     */
    public static <T extends CustomBuffer<T>> T memSlice(T buffer, int offset, int capacity) {
        return buffer.slice(offset, capacity);
    }

    private static int sliceStart(Buffer buffer, int offset, int length) {
        return CustomBuffer.checkSlice(buffer.position(), buffer.limit(), buffer.capacity(), offset, length);
    }
