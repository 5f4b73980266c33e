package dev.ferrule.system;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;

/** Fills the stack's lists of pointers. All targets are checked first, so that a refusal leaves the stack as it was. */
final class StackPointers {
    private StackPointers() {}

    static void check(Pointer target) {
        // Asking a bare lambda would make it a stub.
        if (!(target instanceof CallbackI) || target instanceof Callback) {
            var _ = target.address();
        }
    }

    static void check(Buffer target) {
        var _ = Nio.address(target, "The buffer to point to", Use.IN);
    }

    static void put(PointerBuffer list, int index, Pointer target) {
        list.put(index, target);
    }

    static void put(PointerBuffer list, int index, Buffer target) {
        long extent = Nio.room(target, Nio.shift(target));
        var _ = Links.pointToBuffer(
                ((Pointer.Default) list).owner, list.address(index), MemorySegment.ofBuffer(target), extent, Use.IN);
    }
}
