package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL12.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.ferrule.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TransferTest extends OnDevice {
    @Test
    void anArrayLargerThanAnyStackMakesTheRoundTrip() {
        int[] sent = IntStream.range(0, 20_000_000).toArray();
        int[] received = new int[sent.length];
        long buffer = memory(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sent, null));

        check(clEnqueueReadBuffer(queue, buffer, true, 0, received, null, null));

        assertArrayEquals(sent, received);
    }

    @Test
    void anArrayIsRefusedWhereTheDriverWouldKeepIt() {
        long buffer = sixteenInts();
        long image = image(CL_MEM_OBJECT_IMAGE2D, null);
        int[] array = new int[16];
        PointerBuffer origin = stack.pointers(0, 0, 0);
        PointerBuffer region = stack.pointers(4, 1, 1);
        Class<IllegalArgumentException> refusal = IllegalArgumentException.class;

        assertRefused(refusal, () -> clEnqueueReadBuffer(queue, buffer, false, 0, array, null, null), "direct");
        assertRefused(refusal, () -> clEnqueueWriteBuffer(queue, buffer, false, 0, array, null, null), "direct");
        assertRefused(
                refusal,
                () -> clEnqueueReadBufferRect(
                        queue, buffer, false, origin, origin, region, 0, 0, 0, 0, array, null, null),
                "direct");
        assertRefused(
                refusal,
                () -> clEnqueueWriteImage(queue, image, false, origin, region, 0, 0, array, null, null),
                "direct");
        assertRefused(refusal, () -> clCreateBuffer(context, CL_MEM_USE_HOST_PTR, array, null), "direct");
        assertRefused(
                refusal, () -> clCreateImage2D(context, CL_MEM_USE_HOST_PTR, rgba8(), 4, 4, 0, array, null), "direct");
    }

    @Test
    void aDirectBufferMayBeKeptEvenBesideAnArrayOfErrors() {
        ByteBuffer host = stack.calloc(128, 64).putInt(4, 42);
        int[] error = {-1};
        long buffer = memory(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, host, error));
        IntBuffer read = stack.callocInt(2);

        check(clEnqueueReadBuffer(queue, buffer, false, 0, read, null, null));
        check(clFinish(queue));

        assertEquals(CL_SUCCESS, error[0]);
        assertEquals(42, read.get(1));
    }

    @Test
    void heapAndReadOnlyBuffersAreRefused() {
        long buffer = sixteenInts();
        ByteBuffer readOnly = stack.calloc(8).asReadOnlyBuffer();

        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueWriteBuffer(queue, buffer, true, 0, ByteBuffer.allocate(8), null, null),
                "ptr");
        assertRefused(
                UnsupportedOperationException.class,
                () -> clEnqueueReadBuffer(queue, buffer, true, 0, readOnly, null, null),
                "read-only");
        check(clEnqueueWriteBuffer(queue, buffer, true, 0, readOnly, null, null));
        memory(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, readOnly, status));
        memory(clCreateBuffer(context, CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY, readOnly, status));
        assertRefused(
                UnsupportedOperationException.class,
                () -> clCreateBuffer(context, CL_MEM_USE_HOST_PTR, readOnly, status),
                "read-only");
    }

    @Test
    void aRectangleNeedsHostMemoryUpToItsLastByteAndNoMore() {
        long buffer = sixteenInts();
        PointerBuffer zero = stack.pointers(0, 0, 0);
        PointerBuffer secondColumn = stack.pointers(4, 0, 0);
        PointerBuffer twoByTwo = stack.pointers(8, 2, 1);
        int[] exact = {-1, -1, -1, -1, -1, -1};

        check(clEnqueueReadBufferRect(
                queue, buffer, true, zero, secondColumn, twoByTwo, 16, 0, 12, 0, exact, null, null));

        assertArrayEquals(new int[] {-1, 0, 1, -1, 4, 5}, exact);
        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueReadBufferRect(
                        queue, buffer, true, zero, secondColumn, twoByTwo, 16, 0, 12, 0, stack.malloc(23), null, null),
                "23 bytes",
                "spans 24");
        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueReadBufferRect(
                        queue,
                        buffer,
                        true,
                        zero,
                        stack.pointers(0, 4, 0),
                        twoByTwo,
                        16,
                        0,
                        1L << 62,
                        0,
                        exact,
                        null,
                        null),
                "more than any buffer");
    }

    @Test
    void anImageNeedsHostMemoryForAllItsPixels() {
        long image = image(CL_MEM_OBJECT_IMAGE2D, IntStream.range(0, 16).toArray());
        PointerBuffer origin = stack.pointers(1, 1, 0);
        PointerBuffer region = stack.pointers(2, 2, 1);
        int[] pixels = new int[4];

        check(clEnqueueReadImage(queue, image, true, origin, region, 0, 0, pixels, null, null));

        assertArrayEquals(new int[] {5, 6, 9, 10}, pixels);
        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueReadImage(queue, image, true, origin, region, 0, 0, new int[3], null, null),
                "spans 16");
        assertRefused(
                IllegalArgumentException.class,
                () -> image(CL_MEM_OBJECT_IMAGE2D, new int[15]),
                "host_ptr",
                "spans 64");
        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueFillImage(queue, image, new int[1], origin, region, null, null),
                "four components");
    }

    @Test
    void theLayersOfAOneDimensionalArrayAreASlicePitchApart() {
        long image = image(CL_MEM_OBJECT_IMAGE1D_ARRAY, IntStream.range(0, 16).toArray());
        PointerBuffer origin = stack.pointers(0, 0, 0);
        PointerBuffer twoLayers = stack.pointers(1, 2, 1);

        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueReadImage(queue, image, true, origin, twoLayers, 4, 16, new int[4], null, null),
                "spans 20");
    }

    @Test
    void aMappedImageEndsWithTheRegionsLastPixel() {
        long image = image(CL_MEM_OBJECT_IMAGE2D, IntStream.range(0, 16).toArray());
        PointerBuffer rowPitch = stack.callocPointer(1);

        ByteBuffer mapped = clEnqueueMapImage(
                queue,
                image,
                true,
                CL_MAP_READ,
                stack.pointers(2, 2, 0),
                stack.pointers(2, 2, 1),
                rowPitch,
                null,
                null,
                null,
                status,
                null);

        check(status);
        assertEquals(rowPitch.get(0) + 8, mapped.capacity());
        assertEquals(10, mapped.getInt(0));
        assertEquals(15, mapped.getInt(mapped.capacity() - 4));
        check(clEnqueueUnmapMemObject(queue, image, mapped, null, null));
        check(clFinish(queue));
    }

    @Test
    void aReusedImageMappingStartsAtItsFirstPixel() {
        long image = image(CL_MEM_OBJECT_IMAGE2D, IntStream.range(0, 16).toArray());
        UnaryOperator<ByteBuffer> map = old -> clEnqueueMapImage(
                queue,
                image,
                true,
                CL_MAP_READ,
                stack.pointers(0, 0, 0),
                stack.pointers(4, 4, 1),
                stack.callocPointer(1),
                null,
                null,
                null,
                status,
                old);
        ByteBuffer first = map.apply(null);

        ByteBuffer second = map.apply(first.position(4).limit(8));

        assertEquals(0, second.position());
        assertEquals(second.capacity(), second.limit());
        check(clEnqueueUnmapMemObject(queue, image, second, null, null));
        check(clFinish(queue));
    }

    @Test
    void aMappedBufferIsReusedOrNullOnAnError() {
        long buffer = sixteenInts();

        ByteBuffer first = clEnqueueMapBuffer(queue, buffer, true, CL_MAP_READ, 8, 8, null, null, status, null);
        assertEquals(3, first.getInt(4));
        assertSame(first, clEnqueueMapBuffer(queue, buffer, true, CL_MAP_READ, 8, 8, null, null, status, first));
        check(clEnqueueUnmapMemObject(queue, buffer, first, null, null));
        check(clEnqueueUnmapMemObject(queue, buffer, first, null, null));
        ByteBuffer fresh = clEnqueueMapBuffer(queue, buffer, true, CL_MAP_READ, 8, 8, null, null, status, first);
        assertEquals(3, fresh.getInt(4));
        check(clEnqueueUnmapMemObject(queue, buffer, fresh, null, null));
        check(clFinish(queue));

        assertNull(clEnqueueMapBuffer(queue, buffer, true, CL_MAP_READ, 64, 8, null, null, status, null));
        assertEquals(CL_INVALID_VALUE, status.get(0));
    }

    private long sixteenInts() {
        return memory(clCreateBuffer(
                context, CL_MEM_COPY_HOST_PTR, IntStream.range(0, 16).toArray(), null));
    }

    private CLImageFormat rgba8() {
        return CLImageFormat.malloc(stack).set(CL_RGBA, CL_UNSIGNED_INT8);
    }

    /** Four pixels wide, and four rows high or four layers deep. */
    private long image(int type, int[] pixels) {
        CLImageDesc shape = CLImageDesc.calloc(stack).image_type(type).image_width(4);
        shape = type == CL_MEM_OBJECT_IMAGE2D ? shape.image_height(4) : shape.image_array_size(4);
        long flags = pixels == null ? CL_MEM_READ_WRITE : CL_MEM_COPY_HOST_PTR;
        return memory(clCreateImage(context, flags, rgba8(), shape, pixels, null));
    }
}
