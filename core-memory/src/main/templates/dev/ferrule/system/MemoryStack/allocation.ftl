
    /**
     * {@return the address of bytes that are aligned for a pointer, and not zeroed}
     *
     * @param size how many bytes
     */
    public long nmalloc(int size) {
        return nmalloc(POINTER_SIZE, size);
    }

    /**
     * {@return the address of bytes that are not zeroed}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public long nmalloc(int alignment, int size) {
        return memory.forThisThread().allocate(Checks.size(size), (int) Checks.alignment(alignment));
    }

    /**
     * {@return the address of zeroed elements}
     *
     * @param alignment the alignment, a power of two
     * @param num how many elements
     * @param size the size of one
     */
    public long ncalloc(int alignment, int num, int size) {
        long bytes = Checks.size(num, size);
        long start = memory.forThisThread().allocate(bytes, (int) Checks.alignment(alignment));
        Raw.zero(start, bytes);
        return start;
    }

    /**
     * {@return bytes that are not zeroed}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public ByteBuffer malloc(int alignment, int size) {
        nmalloc(alignment, size);
        return (ByteBuffer) StackBuffers.Bytes.LATE.make(memory, memory, size);
    }

    /**
     * {@return zeroed bytes}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public ByteBuffer calloc(int alignment, int size) {
        ncalloc(alignment, size, 1);
        return (ByteBuffer) StackBuffers.Bytes.LATE.make(memory, memory, size);
    }

    /**
     * {@return bytes that are aligned for a pointer, and not zeroed}
     *
     * @param size how many bytes
     */
    public ByteBuffer malloc(int size) {
        return malloc(POINTER_SIZE, size);
    }

    /**
     * {@return zeroed bytes that are aligned for a pointer}
     *
     * @param size how many bytes
     */
    public ByteBuffer calloc(int size) {
        return calloc(POINTER_SIZE, size);
    }
<#list stackTypes?filter(t -> t.name != "Byte") as t>
<#assign bytes = inherited(t.bytes)>

    /**
     * {@return elements that are not zeroed}
     *
     * @param size how many elements
     */
    public ${t.buffer} malloc${t.name}(int size) {
    <#if isLate(t)>
        return (${t.buffer}) StackBuffers.${t.plural?cap_first}.LATE.make(memory.forThisThread(), this, size);
    <#elseif t.nio>
        memory.forThisThread().reserve(size, ${bytes});
        return ((ByteBuffer) StackBuffers.Bytes.LATE.make(memory, memory, size * ${bytes}))${t.asBuffer};
    <#elseif t.name == "Pointer">
        return callocPointer(size); // so that C is never given a garbage pointer
    <#else>
        return Views.onStack(${t.buffer}.create(Views.UNPLACED, size), (long) size * ${bytes}, ${bytes}, this);
    </#if>
    }

    /**
     * {@return zeroed elements}
     *
     * @param size how many elements
     */
    public ${t.buffer} calloc${t.name}(int size) {
    <#if t.nio>
        ncalloc(${bytes}, size, ${bytes});
        return ((ByteBuffer) StackBuffers.Bytes.LATE.make(memory, memory, size * ${bytes}))${t.asBuffer};
    <#else>
        return Views.zeroedOnStack(${t.buffer}.create(Views.UNPLACED, size), (long) size * ${bytes}, ${bytes}, this);
    </#if>
    }
</#list>
