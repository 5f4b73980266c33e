<#--
  The element types and text encodings. A type has:

    name      its part of a method's name
    suffix    the same, where bytes go unnamed: memAlloc, but memAllocInt
    plural    the name of a method that takes its values: ints
    java      the Java type of one value
    buffer    its buffer class
    bytes     the size of one value
    access    its part of an accessor's name in Raw and BufferAccess
    doc       what Javadoc calls one value
    nio       whether its buffer is one of NIO's
    layout    its ValueLayout (primitives only)
    asBuffer  the call that views a ByteBuffer as its buffer (primitives only)
-->
<#function primitive name box=name access=name>
    <#local java = name?lower_case, wide = name != "Byte">
    <#return {
        "name": name,
        "suffix": wide?then(name, ""),
        "plural": "${java}s",
        "java": java,
        "buffer": "${name}Buffer",
        "bytes": "${box}.BYTES",
        "access": access,
        "doc": "{@code ${java}}",
        "nio": true,
        "layout": "ValueLayout.JAVA_${name?upper_case}" + wide?then("_UNALIGNED", ""),
        "asBuffer": wide?then(".as${name}Buffer()", "")
    }>
</#function>

<#function platform name bytes access doc>
    <#return {
        "name": name,
        "suffix": name,
        "plural": "${name?lower_case}s",
        "java": "long",
        "buffer": "${name}Buffer",
        "bytes": bytes,
        "access": access,
        "doc": doc,
        "nio": false
    }>
</#function>

<#assign primitives = [
    primitive("Byte"),
    primitive("Short"),
    primitive("Char", "Character", "Short"),
    primitive("Int", "Integer"),
    primitive("Long"),
    primitive("Float"),
    primitive("Double")
]>
<#assign widePrimitives = primitives?filter(t -> t.name != "Byte")>

<#assign platformTypes = [
    platform("CLong", "Pointer.CLONG_SIZE", "CLong", "C {@code long}"),
    platform("Pointer", "Pointer.POINTER_SIZE", "Long", "pointer")
]>

<#-- The width is the size of a code unit, and so of the NUL. -->
<#assign encodings = [
    {"name": "ASCII", "doc": "ASCII", "width": 1},
    {"name": "UTF8", "doc": "UTF-8", "width": 1},
    {"name": "UTF16", "doc": "UTF-16", "width": 2}
]>
