package dev.ferrule.system;

import dev.ferrule.internal.Checks;
import dev.ferrule.internal.Views;
import dev.ferrule.internal.memory.Allocation;
import dev.ferrule.internal.memory.BufferOwners;
import dev.ferrule.internal.memory.Heap;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Allocates, resizes and frees buffers on libc's heap. */
final class HeapBuffers {
    private HeapBuffers() {}

    static ByteBuffer malloc(int count, int elementSize) {
        int bytes = size(count, elementSize);
        return adopt(Heap.malloc(bytes), bytes);
    }

    static ByteBuffer calloc(int count, int elementSize) {
        int bytes = size(count, elementSize);
        return adopt(Heap.calloc(bytes), bytes);
    }

    static ByteBuffer realloc(@Nullable Buffer old, int count, int elementSize) {
        int bytes = size(count, elementSize);
        return adopt(old == null ? Heap.malloc(bytes) : BufferOwners.reallocate(old, bytes), bytes);
    }

    /** The position that a resized buffer takes over. */
    static int position(@Nullable Buffer old, int capacity) {
        return old == null ? 0 : Math.min(old.position(), capacity);
    }

    static <T extends CustomBuffer<T>> T realloc(@Nullable CustomBuffer<T> old, T blank) {
        if (old == null) {
            return Views.VIEWS.mallocArray(blank, blank.sizeof());
        }
        if (old.owner instanceof Allocation allocation) {
            allocation.checkFree(old.getClass(), old.address, old.claim());
            // Copied by element, so that what the pointers lead to stays recorded.
            CustomBuffer<T> moved = Views.VIEWS.mallocArray(blank, blank.sizeof());
            old.copyTo(0, Math.min(old.capacity, moved.capacity), moved.owner, moved.address);
            old.free();
        } else {
            long bytes = (long) blank.capacity() * blank.sizeof();
            ViewAccess.onHeap(blank, Heap.reallocate(old.owner, old.getClass(), old.address, bytes), bytes);
        }
        return blank.position(Math.min(old.position, blank.capacity()));
    }

    static void free(@Nullable Buffer buffer) {
        if (buffer != null) {
            BufferOwners.free(buffer);
        }
    }

    private static int size(int count, int elementSize) {
        return Checks.bufferSize(Checks.size(count, elementSize));
    }

    private static ByteBuffer adopt(long address, int bytes) {
        return BufferOwners.adopt(Heap.checked(address, bytes), bytes, false);
    }
}
