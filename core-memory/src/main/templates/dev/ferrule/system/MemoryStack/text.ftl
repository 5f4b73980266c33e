<#list encodings as e>

    /**
     * {@return the text as ${e.doc}, with a NUL}
     *
     * @param text the text
     */
    public ByteBuffer ${e.name}(CharSequence text) {
        return (ByteBuffer) StackBuffers.Bytes.LATE.make(memory, memory, n${e.name}(text, true));
    }

    /**
     * {@return the text as ${e.doc}}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public ByteBuffer ${e.name}(CharSequence text, boolean nullTerminated) {
        return (ByteBuffer) StackBuffers.Bytes.LATE.make(memory, memory, n${e.name}(text, nullTerminated));
    }

    /**
     * Writes text as ${e.doc}, at the new {@link #getPointerAddress()}.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int n${e.name}(CharSequence text, boolean nullTerminated) {
        return StackBuffers.text(memory, Text.${e.name}, text, nullTerminated);
    }

    /**
     * {@return the text as ${e.doc}, with a NUL, or null for null}
     *
     * @param text the text
     */
    public @Nullable ByteBuffer ${e.name}Safe(@Nullable CharSequence text) {
        return ${e.name}Safe(text, true);
    }

    /**
     * {@return the text as ${e.doc}, or null for null}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public @Nullable ByteBuffer ${e.name}Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? null : ${e.name}(text, nullTerminated);
    }

    /**
     * As {@link #n${e.name}}, but writes nothing for null.
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     * @return how many bytes were written
     */
    public int n${e.name}Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return text == null ? 0 : n${e.name}(text, nullTerminated);
    }
</#list>
