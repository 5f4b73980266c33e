<#macro valueOverloads t type>
<#list arities as names>

    /**
     * {@return the result of {@link #${t.plural}(${names?map(name -> type)?join(", ")})} on this thread's stack}
     *
    <#list names as name>
     * @param ${name} the ${ordinals[name]} value
    </#list>
     */
    public static ${t.buffer} stack${t.name}s(${declare(type, names)}) {
        return stackGet().${t.plural}(${names?join(", ")});
    }
</#list>

    /**
     * {@return the result of {@link #${t.plural}(${type}...)} on this thread's stack}
     *
     * @param values the values
     */
    public static ${t.buffer} stack${t.name}s(${type}... values) {
        return stackGet().${t.plural}(values);
    }
</#macro>

    // The same, on the current thread's stack

    /**
     * {@return the result of {@link #nmalloc(int)} on this thread's stack}
     *
     * @param size how many bytes
     */
    public static long nstackMalloc(int size) {
        return stackGet().nmalloc(size);
    }

    /**
     * {@return the result of {@link #nmalloc(int, int)} on this thread's stack}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public static long nstackMalloc(int alignment, int size) {
        return stackGet().nmalloc(alignment, size);
    }

    /**
     * {@return the result of {@link #ncalloc(int, int, int)} on this thread's stack}
     *
     * @param alignment the alignment, a power of two
     * @param num how many elements
     * @param size the size of one
     */
    public static long nstackCalloc(int alignment, int num, int size) {
        return stackGet().ncalloc(alignment, num, size);
    }
<#list stackTypes as t>

    /**
     * {@return the result of {@link #malloc${t.suffix}(int)} on this thread's stack}
     *
     * @param size how many ${(t.name == "Byte")?then("bytes", "elements")}
     */
    public static ${t.buffer} stackMalloc${t.suffix}(int size) {
        return stackGet().malloc${t.suffix}(size);
    }

    /**
     * {@return the result of {@link #calloc${t.suffix}(int)} on this thread's stack}
     *
     * @param size how many ${(t.name == "Byte")?then("bytes", "elements")}
     */
    public static ${t.buffer} stackCalloc${t.suffix}(int size) {
        return stackGet().calloc${t.suffix}(size);
    }
<@valueOverloads t t.java/>
<#if t.name == "Pointer">
<@valueOverloads t "Pointer"/>
</#if>
</#list>
<#list encodings as e>

    /**
     * {@return the result of {@link #${e.name}(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static ByteBuffer stack${e.name}(CharSequence text) {
        return stackGet().${e.name}(text);
    }

    /**
     * {@return the result of {@link #${e.name}(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static ByteBuffer stack${e.name}(CharSequence text, boolean nullTerminated) {
        return stackGet().${e.name}(text, nullTerminated);
    }

    /**
     * {@return the result of {@link #${e.name}Safe(CharSequence)} on this thread's stack}
     *
     * @param text the text
     */
    public static @Nullable ByteBuffer stack${e.name}Safe(@Nullable CharSequence text) {
        return stackGet().${e.name}Safe(text);
    }

    /**
     * {@return the result of {@link #${e.name}Safe(CharSequence, boolean)} on this thread's stack}
     *
     * @param text the text
     * @param nullTerminated whether to end it with NUL
     */
    public static @Nullable ByteBuffer stack${e.name}Safe(@Nullable CharSequence text, boolean nullTerminated) {
        return stackGet().${e.name}Safe(text, nullTerminated);
    }
</#list>
