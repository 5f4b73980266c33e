package dev.ferrule.system;

import dev.ferrule.internal.memory.Nio;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.internal.raw.Use;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Moves text into and out of byte buffers. */
final class TextBuffers {
    private TextBuffers() {}

    static ByteBuffer allocate(Text encoding, CharSequence text, boolean terminated) {
        byte[] bytes = encoding.encode(text);
        MemorySegment memory = HeapBuffers.malloc(encoding.size(bytes, terminated), 1);
        encoding.write(bytes, terminated, memory.address());
        return memory.asByteBuffer().order(ByteOrder.nativeOrder());
    }

    static int write(Text encoding, CharSequence text, boolean terminated, ByteBuffer target, int offset, int end) {
        byte[] bytes = encoding.encode(text);
        int size = encoding.size(bytes, terminated);
        long address = Nio.range(target, offset, 0, Use.OUT);
        if (size > end - offset) {
            throw new BufferOverflowException();
        }
        encoding.write(bytes, terminated, address);
        Reference.reachabilityFence(target);
        return size;
    }

    static String read(Text encoding, ByteBuffer source, int offset, int bytes) {
        String text = encoding.decode(Nio.range(source, offset, bytes, Use.IN), bytes);
        Reference.reachabilityFence(source);
        return text;
    }

    static int length(Text encoding, ByteBuffer source) {
        int bytes = encoding.length(MemoryUtil.memAddress(source), source.remaining());
        Reference.reachabilityFence(source);
        return bytes;
    }
}
