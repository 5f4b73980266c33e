<#include "/types.ftl">
package dev.ferrule.system;

import dev.ferrule.CLongBuffer;
import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.Abi;
import dev.ferrule.internal.Args;
import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Downcall;
import dev.ferrule.internal.Nio;
import dev.ferrule.internal.Raw;
import dev.ferrule.internal.StructType;
import dev.ferrule.internal.Text;
import dev.ferrule.internal.Views;
import dev.ferrule.internal.memory.BufferOwners;
import dev.ferrule.internal.memory.Heap;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.ValueLayout;
import java.nio.Buffer;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Allocates, views, copies and decodes native memory. Any thread may call these methods, and may free what another
 * allocated.
 *
 * <p>Buffers are returned in native byte order. A method that takes an NIO buffer throws
 * {@link IllegalArgumentException} for one on the Java heap, {@link UnsupportedOperationException} if it would write to
 * a read-only one, and {@link IndexOutOfBoundsException} for an offset beyond its capacity. An NIO buffer does not
 * notice that it was freed, except in debug mode. Raw addresses are never checked, and need not be aligned.
 */
@SuppressWarnings("UngroupedOverloads") // grouped by job, then by type
public final class MemoryUtil {
    /** The null address. */
    public static final long NULL = 0L;

    /** The size of a memory page, in bytes. */
    public static final int PAGE_SIZE = pageSize();

    /** The usual size of a cache line, in bytes. */
    public static final int CACHE_LINE_SIZE = 64;

    private static final String BUFFER = "This buffer";

    private MemoryUtil() {}

    private static int pageSize() {
        return Abi.WINDOWS || Platform.getArchitecture() == Platform.Architecture.X64
                ? 4096
                : (int) Downcall.call(Downcall.libc("getpagesize"));
    }
<#include "MemoryUtil/allocation.ftl">
<#include "MemoryUtil/addresses.ftl">
<#include "MemoryUtil/views.ftl">
<#include "MemoryUtil/copying.ftl">
<#include "MemoryUtil/values.ftl">
<#include "MemoryUtil/text.ftl">
}
