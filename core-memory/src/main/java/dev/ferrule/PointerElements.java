package dev.ferrule;

import static dev.ferrule.internal.memory.Views.ACCESS;

import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Links;
import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.memory.Stub;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.system.CustomBuffer;
import dev.ferrule.system.Pointer;
import java.lang.foreign.MemorySegment;
import java.nio.Buffer;
import java.nio.ByteBuffer;

/** Sets and follows the elements of a {@link PointerBuffer}, which have links as a struct's pointer members do. */
final class PointerElements {
    private PointerElements() {}

    static void toAddress(PointerBuffer buffer, int index, long address) {
        Links.pointRaw(ACCESS.owner(buffer), slot(buffer, index, Use.OUT), address);
    }

    static void point(PointerBuffer buffer, int index, Pointer target) {
        long slot = slot(buffer, index, Use.OUT);
        if (target instanceof CustomBuffer<?> array) {
            long extent = (long) (array.capacity() - array.position()) * array.sizeof();
            Links.point(
                    ACCESS.owner(buffer), slot, array.address(), extent, ACCESS.owner(array), ACCESS.generation(array));
        } else if (target instanceof Pointer.Default view) {
            // A struct may be the first of an array, so its size is no bound.
            Links.point(
                    ACCESS.owner(buffer),
                    slot,
                    ACCESS.readable(view),
                    Link.UNKNOWN_EXTENT,
                    ACCESS.owner(view),
                    ACCESS.generation(view));
        } else {
            Stub.point(ACCESS.owner(buffer), slot, target.address());
        }
    }

    static void point(PointerBuffer buffer, int index, Buffer target) {
        var _ = Nio.address(target, "The buffer to point to", Use.IN);
        long extent = Nio.room(target, Nio.shift(target));
        var _ = Links.pointToBuffer(
                ACCESS.owner(buffer), slot(buffer, index, Use.OUT), MemorySegment.ofBuffer(target), extent, Use.IN);
    }

    static ByteBuffer bytes(PointerBuffer buffer, int index, long bytes) {
        return follow(buffer, index, bytes).bytes(bytes);
    }

    static String text(PointerBuffer buffer, int index, Text encoding) {
        return follow(buffer, index, 0).text(encoding);
    }

    static PointerBuffer target(PointerBuffer buffer, int index, PointerBuffer blank) {
        long bytes = (long) blank.capacity() * Pointer.POINTER_SIZE;
        return Views.onTarget(blank, follow(buffer, index, bytes), bytes);
    }

    private static Link follow(PointerBuffer buffer, int index, long bytes) {
        long value = Checks.required(buffer.get(index), "This element of the PointerBuffer");
        Link link = Links.follow(ACCESS.owner(buffer), slot(buffer, index, Use.IN), value, bytes);
        if (!link.serves(bytes)) {
            throw link.refusal("Element " + index + " of this PointerBuffer", bytes);
        }
        return link;
    }

    private static long slot(PointerBuffer buffer, int index, int use) {
        return ACCESS.start(buffer, use) + (long) Checks.index(index, buffer.limit(), buffer.getClass()) * Long.BYTES;
    }
}
