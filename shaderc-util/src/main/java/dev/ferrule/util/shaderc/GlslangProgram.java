package dev.ferrule.util.shaderc;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shaders that a glslang program points to. They may be deleted first, once it has generated their code. */
final class GlslangProgram {
    private record Added(Resource shader, int stage) {}

    private final List<Added> shaders = new ArrayList<>();

    private GlslangProgram() {}

    static void add(long program, long shader) {
        Resource holder = find(program);
        Resource added = HandleTable.find(GlslangShader.KIND, Domain.PROCESS, shader);
        if (holder != null && added != null && added.detail instanceof GlslangShader state) {
            GlslangProgram all = holder.detail instanceof GlslangProgram known ? known : new GlslangProgram();
            all.shaders.add(new Added(added, state.stage));
            holder.detail = all;
        }
    }

    static void checkShaders(long program) {
        shadersOf(program).forEach(GlslangProgram::check);
    }

    static void checkShaders(long program, int stage) {
        for (Added added : shadersOf(program)) {
            if (added.stage == stage) {
                check(added);
            }
        }
    }

    private static void check(Added added) {
        if (added.shader.isReleased()) {
            throw added.shader.death("program still reads a shader that was added to it, but that ");
        }
    }

    private static List<Added> shadersOf(long program) {
        Resource holder = find(program);
        return holder != null && holder.detail instanceof GlslangProgram all ? all.shaders : List.of();
    }

    private static @Nullable Resource find(long program) {
        return HandleTable.find("glslang_program_t", Domain.PROCESS, program);
    }
}
