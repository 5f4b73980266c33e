<#-- Raw and BufferAccess move a char as a short. -->
<#function readCast t><#return (t.name == "Char")?then("(char) ", "")></#function>
<#function writeCast t><#return (t.name == "Char")?then("(short) ", "")></#function>

    // Single values

    /**
     * {@return the {@code boolean} at a raw address}
     *
     * @param ptr the address
     */
    public static boolean memGetBoolean(long ptr) {
        return Raw.getByte(ptr) != 0;
    }

    /**
     * Writes one {@code boolean} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutBoolean(long ptr, boolean value) {
        Raw.putByte(ptr, (byte) (value ? 1 : 0));
    }

    /**
     * {@return one {@code boolean} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static boolean memGetBoolean(ByteBuffer buffer, long offset) {
        return BufferAccess.getByte(buffer, offset) != 0;
    }

    /**
     * Writes one {@code boolean} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPutBoolean(ByteBuffer buffer, long offset, boolean value) {
        BufferAccess.putByte(buffer, offset, (byte) (value ? 1 : 0));
    }

    /**
     * {@return the {@code byte} at a raw address}
     *
     * @param ptr the address
     */
    public static byte memGetByte(long ptr) {
        return Raw.getByte(ptr);
    }

    /**
     * Writes one {@code byte} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPutByte(long ptr, byte value) {
        Raw.putByte(ptr, value);
    }
<#list widePrimitives + platformTypes as t>
<#assign name = (t.name == "Pointer")?then("Address", t.name)>
<#list ["", "Unaligned"] as unaligned>

    /**
     * {@return the ${t.doc} at a raw address}
     *
     * @param ptr the address
     */
    public static ${t.java} memGet${name}${unaligned}(long ptr) {
        return ${readCast(t)}Raw.get${t.access}(ptr);
    }

    /**
     * Writes one ${t.doc} to a raw address.
     *
     * @param ptr the address
     * @param value the value
     */
    public static void memPut${name}${unaligned}(long ptr, ${t.java} value) {
    <#if t.name == "Pointer">
        RawWrites.note(ptr, value);
    </#if>
        Raw.put${t.access}(ptr, ${writeCast(t)}value);
    }

    /**
     * {@return one ${t.doc} from a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static ${t.java} memGet${name}${unaligned}(ByteBuffer buffer, long offset) {
        return ${readCast(t)}BufferAccess.get${t.access}(buffer, offset);
    }

    /**
     * Writes one ${t.doc} to a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut${name}${unaligned}(ByteBuffer buffer, long offset, ${t.java} value) {
        BufferAccess.put${t.access}(buffer, offset, ${writeCast(t)}value);
    }

    /**
     * {@return one ${t.doc} from a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static ${t.java} memGet${name}${unaligned}AtIndex(ByteBuffer buffer, int index) {
        return memGet${name}(buffer, (long) index * ${t.bytes});
    }

    /**
     * Writes one ${t.doc} to a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPut${name}${unaligned}AtIndex(ByteBuffer buffer, int index, ${t.java} value) {
        memPut${name}(buffer, (long) index * ${t.bytes}, value);
    }
</#list>
</#list>
<#list primitives as t>

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     */
    public static ${t.java} memGet(${t.buffer} buffer, long offset) {
        return ${readCast(t)}BufferAccess.get${t.access}(buffer, offset);
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param offset bytes from the buffer's start
     * @param value the value
     */
    public static void memPut(${t.buffer} buffer, long offset, ${t.java} value) {
        BufferAccess.put${t.access}(buffer, offset, ${writeCast(t)}value);
    }
<#if t.name != "Byte">

    /**
     * {@return one element of a buffer}
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     */
    public static ${t.java} memGetAtIndex(${t.buffer} buffer, int index) {
        return memGet(buffer, (long) index * ${t.bytes});
    }

    /**
     * Writes one element of a buffer.
     *
     * @param buffer the buffer
     * @param index values from the buffer's start
     * @param value the value
     */
    public static void memPutAtIndex(${t.buffer} buffer, int index, ${t.java} value) {
        memPut(buffer, (long) index * ${t.bytes}, value);
    }
</#if>
</#list>
