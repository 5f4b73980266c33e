
    /**
     * {@return the address of a copy of the value's address}
     *
     * @param value the value
     */
    public long npointer(Pointer value) {
        return npointer(value.address());
    }

    /**
     * {@return the address of a copy of the value's address}
     *
     * @param value the value
     */
    public long npointer(Buffer value) {
        return npointer(MemoryUtil.memAddress(value));
    }
<#list ["Pointer", "Buffer"] as type>
<#list arities as names>

    /**
     * {@return a buffer that points to the value<#if names?size gt 1>s</#if>}
     *
    <#list names as name>
     * @param ${name} the ${ordinals[name]} value
    </#list>
     */
    public PointerBuffer pointers(${declare(type, names)}) {
    <#list names as name>
        StackPointers.check(${name});
    </#list>
        PointerBuffer pointers = mallocPointer(${names?size});
    <#list names as name>
        StackPointers.put(pointers, ${name?index}, ${name});
    </#list>
        return pointers;
    }
</#list>

    /**
     * {@return a buffer that points to the values}
     *
     * @param values the values
     */
    public PointerBuffer pointers(${type}... values) {
        for (${type} value : values) {
            StackPointers.check(value);
        }
        PointerBuffer pointers = mallocPointer(values.length);
        for (int i = 0; i < values.length; i++) {
            StackPointers.put(pointers, i, values[i]);
        }
        return pointers;
    }
</#list>

    /**
     * {@return a buffer that points to each remaining element}
     *
     * @param buffer the buffer
     */
    public PointerBuffer pointersOfElements(CustomBuffer<?> buffer) {
        buffer.checkAlive();
        PointerBuffer pointers = mallocPointer(buffer.remaining());
        for (int i = 0; i < buffer.remaining(); i++) {
            Links.point(
                    ((Pointer.Default) pointers).owner,
                    pointers.address(i),
                    buffer.address(buffer.position + i),
                    (long) (buffer.capacity - buffer.position - i) * buffer.sizeof(),
                    buffer.owner,
                    buffer.generation);
        }
        return pointers;
    }
