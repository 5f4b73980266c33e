<#-- As in put(put(buffer, 0, x), 1, y). -->
<#function nestPuts buffer names>
    <#list names as name>
        <#local buffer = "put(${buffer}, ${name?index}, ${name})">
    </#list>
    <#return buffer>
</#function>
<#list stackTypes as t>

    /**
     * {@return the address of a copy of the value}
     *
     * @param value the value
     */
    public long n${t.name?lower_case}(${t.java} value) {
        long start = memory.forThisThread().reserve(1, ${inherited(t.bytes)});
        Raw.put${t.access}(start, value);
        return start;
    }
<#list arities as names>

    /**
     * {@return a buffer that holds the value<#if names?size gt 1>s</#if>}
     *
    <#list names as name>
     * @param ${name} the ${ordinals[name]} value
    </#list>
     */
    public ${t.buffer} ${t.plural}(${declare(t.java, names)}) {
    <#if isLate(t)>
        return ${nestPuts("(${t.buffer}) StackBuffers.${t.plural?cap_first}.LATE.make(memory, memory, ${names?size})", names)};
    <#else>
        return malloc${t.suffix}(${names?size})<#list names as name>.put(${name?index}, ${name})</#list>;
    </#if>
    }
</#list>

    /**
     * {@return a buffer that holds the values}
     *
     * @param values the values
     */
    public ${t.buffer} ${t.plural}(${t.java}... values) {
    <#if t.nio>
        return malloc${t.suffix}(values.length).put(0, values);
    <#else>
        return malloc${t.suffix}(values.length).put(values).flip();
    </#if>
    }
</#list>

    private IntBuffer put(IntBuffer latest, int index, int value) {
        StackBuffers.Ints.LATE.run(memory, memory, index, value);
        return latest;
    }

    private LongBuffer put(LongBuffer latest, int index, long value) {
        StackBuffers.Longs.LATE.run(memory, memory, index, value);
        return latest;
    }

    private FloatBuffer put(FloatBuffer latest, int index, float value) {
        StackBuffers.Ints.LATE.run(memory, memory, index, Float.floatToRawIntBits(value));
        return latest;
    }
