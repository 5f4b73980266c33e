package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.VK10.VK_INCOMPLETE;
import static dev.ferrule.vulkan.VK10.VK_SUCCESS;
import static dev.ferrule.vulkan.util.VulkanException.check;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Struct;
import dev.ferrule.system.StructBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The one loop behind {@link Enumerations}. */
final class CountThenFill {
    /** A list may grow between the two calls, but one that does so this often is a faulty driver's. */
    private static final int MAX_ATTEMPTS = 64;

    /** A function that writes the count when {@code items} is null, and otherwise fills that many. */
    interface Query<C, T> {
        int call(C count, @Nullable T items);
    }

    /** The same, for a function that fills two arrays. */
    interface PairQuery<A, B> {
        int call(IntBuffer count, @Nullable A first, @Nullable B second);
    }

    private CountThenFill() {}

    static <S extends Struct<S>, B extends StructBuffer<S, B>> B structs(
            String function, IntFunction<B> create, Query<IntBuffer, B> query) {
        return counted(function, create, CustomBuffer::limit, query);
    }

    static <S extends Struct<S>, A extends StructBuffer<S, A>, T extends Struct<T>, B extends StructBuffer<T, B>>
            BufferPair<A, B> pairs(
                    String function, IntFunction<A> createFirst, IntFunction<B> createSecond, PairQuery<A, B> query) {
        return counted(
                function,
                size -> new BufferPair<>(createFirst.apply(size), createSecond.apply(size)),
                (pair, size) -> {
                    pair.first().limit(size);
                    pair.second().limit(size);
                },
                (count, pair) ->
                        pair == null ? query.call(count, null, null) : query.call(count, pair.first(), pair.second()));
    }

    /** Gives each element its {@code sType}, which Vulkan demands even of structs that it only fills. */
    static <S extends Struct<S>, B extends StructBuffer<S, B>> B typed(B structs, Consumer<S> setType) {
        structs.forEach(setType);
        return structs;
    }

    static <H> List<H> handles(String function, LongFunction<H> wrap, Query<IntBuffer, PointerBuffer> query) {
        PointerBuffer handles = counted(function, BufferUtils::createPointerBuffer, PointerBuffer::limit, query);
        return IntStream.range(0, handles.limit())
                .mapToObj(i -> wrap.apply(handles.get(i)))
                .toList();
    }

    static int[] ints(String function, Query<IntBuffer, IntBuffer> query) {
        IntBuffer buffer = counted(function, BufferUtils::createIntBuffer, IntBuffer::limit, query);
        int[] values = new int[buffer.limit()];
        buffer.get(values);
        return values;
    }

    static long[] longs(String function, Query<IntBuffer, LongBuffer> query) {
        LongBuffer buffer = counted(function, BufferUtils::createLongBuffer, LongBuffer::limit, query);
        long[] values = new long[buffer.limit()];
        buffer.get(values);
        return values;
    }

    static ByteBuffer bytes(String function, Query<PointerBuffer, ByteBuffer> query) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer size = stack.callocPointer(1);
            return counted(function, CountThenFill::alignedBytes, ByteBuffer::limit, (count, data) -> {
                int result = query.call(size.put(0, count.get(0)), data);
                count.put(0, fitting(function, size.get(0)));
                return result;
            });
        }
    }

    /** Adapts a function that returns nothing. */
    static int always(Runnable call) {
        call.run();
        return VK_SUCCESS;
    }

    private static <T> T counted(
            String function, IntFunction<T> create, ObjIntConsumer<T> shorten, Query<IntBuffer, T> query) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.mallocInt(1);
            for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
                check(query.call(count.put(0, 0), null), function);
                int size = fitting(function, Integer.toUnsignedLong(count.get(0)));
                T items = create.apply(size);
                if (size == 0 || check(query.call(count, items), function) != VK_INCOMPLETE) {
                    shorten.accept(items, count.get(0));
                    return items;
                }
            }
        }
        throw new VulkanException(VK_INCOMPLETE, function + ", tried " + MAX_ATTEMPTS + " times,");
    }

    /** {@code vkGetShaderBinaryDataEXT} needs 16-byte alignment, and other blobs hold structs. */
    private static ByteBuffer alignedBytes(int size) {
        int alignment = 16;
        ByteBuffer room = BufferUtils.createByteBuffer(Math.addExact(size, alignment));
        return room.slice(alignment - room.alignmentOffset(0, alignment), size).order(room.order());
    }

    private static int fitting(String function, long count) {
        if (count < 0 || count > Integer.MAX_VALUE) {
            throw new IllegalStateException(function + " has " + Long.toUnsignedString(count)
                    + " elements, more than a buffer holds. Call n" + function + " with memory of your own.");
        }
        return (int) count;
    }
}
