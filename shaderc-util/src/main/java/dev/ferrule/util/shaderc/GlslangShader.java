package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryUtil.memLengthUTF8;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.BufferUtils;
import dev.ferrule.internal.binding.Args;
import dev.ferrule.internal.binding.Reach;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Link;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.raw.Use;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Java's memory that a glslang shader points to. It stays reachable, and is checked by the calls that read it. */
final class GlslangShader {
    static final String KIND = "glslang_shader_t";

    final int stage;

    /** glslang keeps the address of this struct's {@code code} member, whichever input it is given later. */
    private @Nullable Link input;

    private @Nullable ByteBuffer preamble;

    private GlslangShader(int stage) {
        this.stage = stage;
    }

    static void created(long shader, long input) {
        Resource made = HandleTable.find(KIND, Domain.PROCESS, shader);
        if (made != null) {
            made.detail = new GlslangShader(GLSLangInput.nstage(input));
            made.keep("", () -> made.detail = null);
        }
    }

    static void keepInput(long shader, GLSLangInput input) {
        GlslangShader state = of(shader);
        if (state != null) {
            Owner owner = Args.owner(input);
            state.input = new Link(input.address(), GLSLangInput.SIZEOF, owner, owner.generation);
        }
    }

    static void keepPreamble(long shader, @Nullable ByteBuffer text) {
        if (text != null && HandleTable.find(KIND, Domain.PROCESS, shader) == null) {
            // Another library made it, so its stage is unknown.
            HandleTable.known(KIND, Domain.PROCESS, shader).detail = new GlslangShader(GLSLang.GLSLANG_STAGE_COUNT);
        }
        GlslangShader state = of(shader);
        if (state != null) {
            state.preamble = text;
        }
    }

    static ByteBuffer collectedCopy(CharSequence text) {
        ByteBuffer copy = BufferUtils.createByteBuffer(memLengthUTF8(text, true));
        memUTF8(text, true, copy);
        return copy;
    }

    static void checkInput(long shader) {
        GlslangShader state = of(shader);
        Link input = state == null ? null : state.input;
        if (input != null) {
            if (!input.isAlive()) {
                throw input.refusal("The input that glslang_shader_create was given, and still reads,", 0);
            }
            Reach.required(input.owner(0), input.address() + GLSLangInput.CODE, 0, Reach.INPUT, "GLSLangInput.code");
        }
    }

    static void checkPreamble(long shader) {
        GlslangShader state = of(shader);
        if (state != null) {
            var _ = Args.address(state.preamble, "The shader's preamble", Use.IN_OR_NULL);
        }
    }

    private static @Nullable GlslangShader of(long shader) {
        Resource live = HandleTable.find(KIND, Domain.PROCESS, shader);
        return live != null && live.detail instanceof GlslangShader state ? state : null;
    }
}
