package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryUtil.memLengthUTF8;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.BufferUtils;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps the preamble of each glslang shader alive, because glslang reads it long after the call that sets it. */
final class Preambles {
    private static final Map<Long, ByteBuffer> BY_SHADER = new ConcurrentHashMap<>();

    private Preambles() {}

    static void set(long shader, CharSequence text) {
        ByteBuffer copy = BufferUtils.createByteBuffer(memLengthUTF8(text, true));
        memUTF8(text, true, copy);
        GLSLang.glslang_shader_set_preamble(shader, copy);
        BY_SHADER.put(shader, copy);
    }

    static void release(long shader) {
        BY_SHADER.remove(shader);
    }
}
