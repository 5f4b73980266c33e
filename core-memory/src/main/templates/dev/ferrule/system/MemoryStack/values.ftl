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
        Stack own = memory.forThisThread();
        Object buffer = StackBuffers.${t.plural?cap_first}.LATE.make(own, own, ${names?size});
        <#list names as name>
        <#if t.name == "Float">
        StackBuffers.Ints.LATE.run(own, own, ${name?index}, Float.floatToRawIntBits(${name}));
        <#else>
        StackBuffers.${t.plural?cap_first}.LATE.run(own, own, ${name?index}, ${name});
        </#if>
        </#list>
        return (${t.buffer}) buffer;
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
