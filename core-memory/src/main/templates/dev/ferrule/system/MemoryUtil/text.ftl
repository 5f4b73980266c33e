
    // Text
<#list encodings as e>
<#assign units = (e.width == 1)?then("bytes", "characters")>
<#assign lengthInBytes = (e.width == 1)?then("length", "Checks.bufferSize(${e.width}L * length)")>

    /**
     * {@return the text as ${e.doc} with a NUL, for {@code memFree}}
     *
     * @param text the text
     */
    public static ByteBuffer mem${e.name}(CharSequence text) {
        return mem${e.name}(text, true);
    }

    /**
     * {@return the text as ${e.doc}, for {@code memFree}}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer mem${e.name}(CharSequence text, boolean nullTerminated) {
        return TextBuffers.allocate(Text.${e.name}, text, nullTerminated);
    }

    /**
     * {@return the text as ${e.doc} with a NUL, for {@code memFree}, or null for null}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer mem${e.name}Safe(@Nullable CharSequence text) {
        return mem${e.name}Safe(text, true);
    }

    /**
     * {@return the text as ${e.doc}, for {@code memFree}, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer mem${e.name}Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : mem${e.name}(text, nullTerminated);
    }

    /**
     * Writes text as ${e.doc} at a buffer's position, which does not move.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit before the limit
     */
    public static int mem${e.name}(CharSequence text, boolean nullTerminated, ByteBuffer target) {
        return TextBuffers.write(Text.${e.name}, text, nullTerminated, target, target.position(), target.limit());
    }

    /**
     * Writes text as ${e.doc} into a buffer.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @param target the buffer to write to
     * @param offset bytes from the buffer's start
     * @return how many bytes were written
     * @throws BufferOverflowException if it does not fit the capacity
     */
    public static int mem${e.name}(CharSequence text, boolean nullTerminated, ByteBuffer target, int offset) {
        return TextBuffers.write(Text.${e.name}, text, nullTerminated, target, offset, target.capacity());
    }

    /**
     * {@return how many bytes the text takes as ${e.doc}}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static int memLength${e.name}(CharSequence text, boolean nullTerminated) {
        return Text.${e.name}.size(text, nullTerminated);
    }

    /**
     * {@return the ${e.doc} text at a raw address, up to its NUL}
     *
     * @param address the address
     */
    public static String mem${e.name}(long address) {
        return Text.${e.name}.decode(address);
    }

    /**
     * {@return the ${e.doc} text at a raw address}
     *
     * @param address the address
     * @param length how many ${units}
     */
    public static String mem${e.name}(long address, int length) {
    <#if e.width == 1>
        return Text.${e.name}.decode(length == 0 ? address : Checks.required(address, "address"), length);
    <#else>
        return Text.${e.name}.decode(
                length == 0 ? address : Checks.required(address, "address"), ${lengthInBytes});
    </#if>
    }

    /**
     * {@return the remaining bytes, as ${e.doc} text}
     *
     * @param buffer the buffer
     */
    public static String mem${e.name}(ByteBuffer buffer) {
        return TextBuffers.read(Text.${e.name}, buffer, buffer.position(), buffer.remaining());
    }

    /**
     * {@return the ${e.doc} text at a buffer's position}
     *
     * @param buffer the buffer
     * @param length how many ${units}
     */
    public static String mem${e.name}(ByteBuffer buffer, int length) {
        return mem${e.name}(buffer, length, buffer.position());
    }

    /**
     * {@return ${e.doc} text from a buffer}
     *
     * @param buffer the buffer
     * @param length how many ${units}
     * @param offset bytes from the buffer's start
     */
    public static String mem${e.name}(ByteBuffer buffer, int length, int offset) {
        return TextBuffers.read(Text.${e.name}, buffer, offset, ${lengthInBytes});
    }

    /**
     * {@return the ${e.doc} text at a raw address, up to its NUL, or null for NULL}
     *
     * @param address the address
     */
    public static @Nullable String mem${e.name}Safe(long address) {
        return address == NULL ? null : mem${e.name}(address);
    }

    /**
     * {@return the ${e.doc} text at a raw address, or null for NULL}
     *
     * @param address the address
     * @param length how many ${units}
     */
    public static @Nullable String mem${e.name}Safe(long address, int length) {
        return address == NULL ? null : mem${e.name}(address, length);
    }

    /**
     * {@return the remaining bytes, as ${e.doc} text, or null for null}
     *
     * @param buffer the buffer
     */
    public static @Nullable String mem${e.name}Safe(@Nullable ByteBuffer buffer) {
        return buffer == null ? null : mem${e.name}(buffer);
    }
</#list>
<#list encodings?filter(e -> e.name != "ASCII") as e>
<#assign nul = (e.width == 1)?then("NUL byte", "16-bit NUL")>

    /**
     * {@return how many of the remaining bytes come before the first ${nul}}
     *
     * @param buffer the buffer
     */
    public static int memLengthNT${e.width}(ByteBuffer buffer) {
        return TextBuffers.length(Text.${e.name}, buffer);
    }

    /**
     * {@return a buffer over the bytes from a raw address to the first ${nul}}
     *
     * @param address the address
     */
    public static ByteBuffer memByteBufferNT${e.width}(long address) {
        return memByteBufferNT${e.width}(address, Integer.MAX_VALUE);
    }

    /**
     * {@return a buffer over the bytes from a raw address to the first ${nul}}
     *
     * @param address the address
     * @param maxLength the most bytes to look at
     */
    public static ByteBuffer memByteBufferNT${e.width}(long address, int maxLength) {
        return memByteBuffer(address, Text.${e.name}.length(Checks.required(address, "address"), maxLength));
    }

    /**
     * {@return as {@link #memByteBufferNT${e.width}(long)}, but null for NULL}
     *
     * @param address the address
     */
    public static @Nullable ByteBuffer memByteBufferNT${e.width}Safe(long address) {
        return memByteBufferNT${e.width}Safe(address, Integer.MAX_VALUE);
    }

    /**
     * {@return as {@link #memByteBufferNT${e.width}(long, int)}, but null for NULL}
     *
     * @param address the address
     * @param maxLength the most bytes to look at
     */
    public static @Nullable ByteBuffer memByteBufferNT${e.width}Safe(long address, int maxLength) {
        return address == NULL ? null : memByteBufferNT${e.width}(address, maxLength);
    }
</#list>
