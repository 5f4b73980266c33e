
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
        return pointers(new ${type}[] {${names?join(", ")}});
    }
</#list>

    /**
     * {@return a buffer that points to the values}
     *
     * @param values the values
     */
    public PointerBuffer pointers(${type}... values) {
        for (${type} value : values) {
        <#if type == "Pointer">
            if (!(value instanceof CallbackI) || value instanceof Callback) {
                var _ = value.address(); // refused before the stack moves
            }
        <#else>
            var _ = Nio.address(value, "The buffer to point to", Use.IN); // refused before the stack moves
        </#if>
        }
        PointerBuffer pointers = mallocPointer(values.length);
        for (int i = 0; i < values.length; i++) {
        <#if type == "Pointer">
            pointers.put(i, values[i]);
        <#else>
            pointers.put(i, Nio.fromPosition(values[i]));
        </#if>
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
