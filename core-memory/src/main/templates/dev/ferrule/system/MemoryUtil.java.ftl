<#include "/types.ftl">
package dev.ferrule.system;

import dev.ferrule.CLongBuffer;
import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Heap;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.RawWrites;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Libc;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.internal.struct.StructType;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.ValueLayout;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
 * a read-only one, and {@link IndexOutOfBoundsException} for an offset beyond its capacity. It throws
 * {@link IllegalStateException} for one that was freed or popped. That buffer's own {@code get} and {@code put} do so
 * from 16 MiB on, or in debug mode. Raw addresses are not checked, and need not be aligned.
 */
@SuppressWarnings("UngroupedOverloads") // grouped by job, then by type
public final class MemoryUtil {
    /** The null address. */
    public static final long NULL = 0L;

    /** The size of a memory page, in bytes. */
    public static final int PAGE_SIZE = Libc.pageSize();

    /** The usual size of a cache line, in bytes. */
    public static final int CACHE_LINE_SIZE = 64;

    private static final ByteOrder NATIVE = ByteOrder.nativeOrder();
    private static final String BUFFER = "This buffer";

    private MemoryUtil() {}

<#include "MemoryUtil/allocation.ftl">
<#include "MemoryUtil/addresses.ftl">
<#include "MemoryUtil/views.ftl">
<#include "MemoryUtil/copying.ftl">
<#include "MemoryUtil/values.ftl">
<#include "MemoryUtil/text.ftl">
}
