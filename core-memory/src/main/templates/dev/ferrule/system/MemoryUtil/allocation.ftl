
    // Allocation

    /**
     * {@return a block that is not zeroed, or NULL if there is no room}
     *
     * @param size how many bytes
     */
    public static long nmemAlloc(long size) {
        return Heap.malloc(size);
    }

    /**
     * {@return a block that is not zeroed}
     *
     * @param size how many bytes
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemAllocChecked(long size) {
        return Heap.checked(nmemAlloc(size), size);
    }

    /**
     * {@return a zeroed block, or NULL if there is no room}
     *
     * @param num how many elements
     * @param size the size of one
     */
    public static long nmemCalloc(long num, long size) {
        return Heap.calloc(Checks.size(num, size));
    }

    /**
     * {@return a zeroed block}
     *
     * @param num how many elements
     * @param size the size of one
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemCallocChecked(long num, long size) {
        return Heap.checked(nmemCalloc(num, size), num * size);
    }

    /**
     * {@return a block of another size with the same contents, or NULL if there is no room}
     *
     * @param ptr the block, or NULL
     * @param size how many bytes
     */
    public static long nmemRealloc(long ptr, long size) {
        return Heap.realloc(ptr, size);
    }

    /**
     * {@return a block of another size with the same contents}
     *
     * @param ptr the block, or NULL
     * @param size how many bytes
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemReallocChecked(long ptr, long size) {
        return Heap.checked(nmemRealloc(ptr, size), size);
    }

    /**
     * {@return an aligned block for {@link #nmemAlignedFree}, or NULL if there is no room}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public static long nmemAlignedAlloc(long alignment, long size) {
        return Heap.mallocAligned(alignment, size);
    }

    /**
     * {@return an aligned block for {@link #nmemAlignedFree}}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     * @throws OutOfMemoryError if there is no room
     */
    public static long nmemAlignedAllocChecked(long alignment, long size) {
        return Heap.checked(nmemAlignedAlloc(alignment, size), size);
    }

    /**
     * Frees a block by its address, unchecked.
     *
     * @param ptr the block, or NULL
     */
    public static void nmemFree(long ptr) {
        Heap.free(ptr);
    }

    /**
     * Frees a block from {@link #nmemAlignedAlloc}, unchecked.
     *
     * @param ptr the block, or NULL
     */
    public static void nmemAlignedFree(long ptr) {
        Heap.freeAligned(ptr);
    }
<#list primitives as t>

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static ${t.buffer} memAlloc${t.suffix}(int size) {
        return HeapBuffers.malloc(size, ${t.bytes}).asByteBuffer().order(NATIVE)${t.asBuffer};
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static ${t.buffer} memCalloc${t.suffix}(int num) {
        return HeapBuffers.calloc(num, ${t.bytes}).asByteBuffer().order(NATIVE)${t.asBuffer};
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static ${t.buffer} memRealloc(@Nullable ${t.buffer} ptr, int size) {
        return HeapBuffers.realloc(ptr, size, ${t.bytes}).asByteBuffer().order(NATIVE)${t.asBuffer}.position(HeapBuffers.position(ptr, size));
    }
</#list>

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     * @param size the size of one
     */
    public static ByteBuffer memCalloc(int num, int size) {
        return HeapBuffers.calloc(num, size).asByteBuffer().order(NATIVE);
    }
<#list platformTypes as t>

    /**
     * {@return a buffer that is not zeroed, for {@code memFree}}
     *
     * @param size how many elements
     */
    public static ${t.buffer} memAlloc${t.name}(int size) {
    <#if t.name == "Pointer">
        return memCallocPointer(size); // so that C is never given a garbage pointer
    <#else>
        return Views.onHeap(${t.buffer}.create(Views.UNPLACED, size), (long) size * ${t.bytes});
    </#if>
    }

    /**
     * {@return a zeroed buffer, for {@code memFree}}
     *
     * @param num how many elements
     */
    public static ${t.buffer} memCalloc${t.name}(int num) {
        return Views.zeroedOnHeap(${t.buffer}.create(Views.UNPLACED, num), (long) num * ${t.bytes});
    }

    /**
     * {@return a buffer of another size with the same contents and position} The old one is freed.
     *
     * @param ptr the old buffer, or null
     * @param size how many elements
     */
    public static ${t.buffer} memRealloc(@Nullable ${t.buffer} ptr, int size) {
        return HeapBuffers.realloc(ptr, ${t.buffer}.create(Views.UNPLACED, size));
    }
</#list>

    /**
     * {@return an aligned buffer that is not zeroed, for {@link #memAlignedFree}}
     *
     * @param alignment the alignment, a power of two
     * @param size how many bytes
     */
    public static ByteBuffer memAlignedAlloc(int alignment, int size) {
        return HeapBuffers.mallocAligned(alignment, size).asByteBuffer().order(NATIVE);
    }
<#list ["Buffer"] + primitives?map(t -> t.buffer) as buffer>

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable ${buffer} ptr) {
        if (ptr != null) {
            HeapBuffers.free(ptr, ptr.isDirect());
        }
    }
</#list>

    /**
     * Frees a buffer's whole allocation, wherever its position is.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memFree(@Nullable CustomBuffer<?> ptr) {
        if (ptr != null) {
            ptr.free();
        }
    }

    /**
     * Frees a buffer from {@link #memAlignedAlloc}.
     *
     * @param ptr the buffer, or null
     * @throws IllegalStateException if it is freed already, or Ferrule's allocator does not own it
     */
    public static void memAlignedFree(@Nullable ByteBuffer ptr) {
        if (ptr != null) {
            HeapBuffers.freeAligned(ptr);
        }
    }
