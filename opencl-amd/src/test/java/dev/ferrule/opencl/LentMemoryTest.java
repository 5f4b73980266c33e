package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL20.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memIntBuffer;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.Test;

/** Mappings and shared allocations. */
class LentMemoryTest extends OnDevice {
    @Test
    void aMappingAndItsViewsDieAtTheUnmap() {
        long buffer = memory(clCreateBuffer(context, 0, 64, status));
        ByteBuffer mapped = map(buffer, CL_MAP_WRITE, 0, 64).putInt(0, 7);
        IntBuffer raw = memIntBuffer(memAddress(mapped), 16);
        assertRefused(IllegalArgumentException.class, () -> memIntBuffer(memAddress(mapped), 64), "only 64");
        assertRefused(IllegalStateException.class, () -> memFree(mapped), "clEnqueueMapBuffer");

        unmap(buffer, mapped);

        assertThrows(IllegalStateException.class, () -> mapped.get(0));
        assertThrows(IllegalStateException.class, () -> raw.put(0, 1));
        assertRefused(IllegalStateException.class, () -> unmap(buffer, mapped), "clEnqueueUnmapMemObject");
        ByteBuffer again = map(buffer, CL_MAP_WRITE, 0, 64);
        assertEquals(7, again.getInt(0));
        unmap(buffer, again);
    }

    @Test
    void aMappingDiesWithTheLastReleaseOfItsMemory() {
        long buffer = clCreateBuffer(context, 0, 64, status);
        ByteBuffer mapped = map(buffer, CL_MAP_WRITE, 0, 64).putInt(0, 7);
        check(clRetainMemObject(buffer));
        check(clReleaseMemObject(buffer));
        assertEquals(7, mapped.getInt(0));

        check(clReleaseMemObject(buffer));

        assertThrows(IllegalStateException.class, () -> mapped.get(0));
    }

    @Test
    void overlappingAndRepeatedMappingsOutliveEachOther() {
        long buffer = memory(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, stack.ints(0, 1, 2, 3), status));
        ByteBuffer small = map(buffer, CL_MAP_READ, 0, 8);
        ByteBuffer whole = map(buffer, CL_MAP_READ, 0, 16);
        ByteBuffer second = map(buffer, CL_MAP_READ, 4, 4);
        ByteBuffer third = map(buffer, CL_MAP_READ, 8, 4);
        IntBuffer raw = memIntBuffer(memAddress(whole) + 8, 2);

        unmap(buffer, small);
        unmap(buffer, third);

        assertEquals(3, whole.getInt(12));
        assertEquals(3, raw.get(1));
        unmap(buffer, whole);
        assertEquals(1, second.getInt(0));
        assertThrows(IllegalStateException.class, () -> whole.get(0));
        unmap(buffer, second);
    }

    @Test
    void aMappingOfTheHostsMemoryOutlivesItsUnmap() {
        IntBuffer host = BufferUtils.createIntBuffer(16).put(3, 7);
        long buffer = memory(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, host, status));
        ByteBuffer mapped = map(buffer, CL_MAP_READ, 0, 16);
        IntBuffer raw = memIntBuffer(memAddress(host), 16);

        unmap(buffer, mapped);
        check(clFinish(queue));

        assertEquals(7, mapped.getInt(12));
        assertEquals(7, raw.get(3));
    }

    @Test
    void anUnmapThatIsHeldBackOrFailsLeavesTheMappingAlive() {
        long buffer = memory(clCreateBuffer(context, 0, 4, status));
        long other = memory(clCreateBuffer(context, 0, 4, status));
        ByteBuffer mapped = map(buffer, CL_MAP_WRITE, 0, 4);
        assertEquals(CL_INVALID_VALUE, clEnqueueUnmapMemObject(queue, other, mapped, null, null));
        long gate = owned(clCreateUserEvent(context, status), CL10::clReleaseEvent);

        check(clEnqueueUnmapMemObject(queue, buffer, mapped, stack.pointers(gate), null));
        mapped.putInt(0, 7);
        check(clSetUserEventStatus(gate, CL_COMPLETE));

        int[] value = new int[1];
        check(clEnqueueReadBuffer(queue, buffer, true, 0, value, null, null));
        assertEquals(7, value[0]);
    }

    @Test
    void aUserEventThatWasReleasedHoldsNothingBack() {
        check(clReleaseEvent(clCreateUserEvent(context, status)));
        long buffer = memory(clCreateBuffer(context, 0, 4, status));
        ByteBuffer mapped = map(buffer, CL_MAP_WRITE, 0, 4);

        check(clEnqueueUnmapMemObject(queue, buffer, mapped, null, null));

        assertThrows(IllegalStateException.class, () -> mapped.putInt(0, 7));
    }

    @Test
    void anImagesMappingIsNoLargerThanItsRegionAndDiesAtTheUnmap() {
        CLImageFormat format = CLImageFormat.calloc(stack).set(CL_RGBA, CL_UNSIGNED_INT8);
        long image = memory(clCreateImage2D(context, 0, format, 4, 4, 0, (ByteBuffer) null, status));
        PointerBuffer origin = stack.pointers(0, 0, 0);
        PointerBuffer region = stack.pointers(2, 2, 1);
        PointerBuffer pitch = stack.mallocPointer(1);

        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueMapImage(
                        queue, image, true, CL_MAP_READ, origin, region, pitch, null, null, null, status, 4096, null),
                "length is 4096");
        ByteBuffer mapped = requireNonNull(clEnqueueMapImage(
                queue, image, true, CL_MAP_READ, origin, region, pitch, null, null, null, status, null));
        IntBuffer wholeRows = memIntBuffer(memAddress(mapped), (int) pitch.get(0) * 2 / Integer.BYTES);
        unmap(image, mapped);

        assertThrows(IllegalStateException.class, () -> mapped.get(0));
        assertThrows(IllegalStateException.class, () -> wholeRows.get(0));
    }

    @Test
    void aSharedAllocationOutlivesItsUnmapAndDiesAtItsFree() {
        ByteBuffer shared = requireNonNull(clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0));
        long address = memAddress(shared);
        check(clEnqueueSVMMap(queue, true, CL_MAP_WRITE, shared, null, null));
        check(clEnqueueSVMUnmap(queue, shared.putInt(0, 7), null, null));
        check(clEnqueueSVMMap(queue, true, CL_MAP_READ, shared, null, null));
        assertEquals(7, shared.getInt());
        assertRefused(IllegalArgumentException.class, () -> clSVMFree(context, shared), "position 4");
        assertRefused(IllegalStateException.class, () -> memFree(shared.clear()), "clSVMAlloc");

        clSVMFree(context, shared);

        assertThrows(IllegalStateException.class, () -> shared.get(0));
        assertRefused(IllegalStateException.class, () -> clSVMFree(context, shared), "clSVMFree");
        assertRefused(IllegalStateException.class, () -> nclSVMFree(context, address), "clSVMFree");
    }

    @Test
    void anEnqueuedFreeEndsAnAllocationUnlessACallbackIsToFreeIt() {
        ByteBuffer byDriver = requireNonNull(clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0));
        ByteBuffer byProgram = requireNonNull(clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0));

        check(clEnqueueSVMFree(queue, stack.pointers(byDriver), null, NULL, null, null));
        check(clEnqueueSVMFree(queue, stack.pointers(byProgram), (_, _, _, _) -> {}, NULL, null, null));
        check(clFinish(queue));

        assertThrows(IllegalStateException.class, () -> byDriver.get(0));
        assertEquals(7, byProgram.putInt(0, 7).getInt(0));
        clSVMFree(context, byProgram);
    }

    private ByteBuffer map(long buffer, long flags, long offset, long size) {
        return requireNonNull(clEnqueueMapBuffer(queue, buffer, true, flags, offset, size, null, null, status, null));
    }

    private void unmap(long buffer, ByteBuffer mapped) {
        check(clEnqueueUnmapMemObject(queue, buffer, mapped, null, null));
    }
}
