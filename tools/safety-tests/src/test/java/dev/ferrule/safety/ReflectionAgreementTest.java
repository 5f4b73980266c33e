package dev.ferrule.safety;

import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_0;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_3;

import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reflection beside SPIRV-Cross, whose library the POM brings for one platform. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class ReflectionAgreementTest {
    private static final List<String> TYPES = List.of(
            "float",
            "int",
            "bool",
            "double",
            "vec2",
            "vec3",
            "uvec4",
            "dvec3",
            "float16_t",
            "u8vec3",
            "int64_t",
            "mat2",
            "mat3",
            "mat4x3",
            "mat2x4",
            "dmat3x2");

    @ParameterizedTest
    @ValueSource(ints = {shaderc_env_version_vulkan_1_0, shaderc_env_version_vulkan_1_3})
    void everyKindOfDescriptor(int target) {
        agree(target, "a.frag", """
                #extension GL_EXT_nonuniform_qualifier : require
                layout(constant_id = 2) const int COUNT = 3;
                layout(constant_id = 0) const float GAIN = 1.5;
                layout(binding = 0) uniform sampler plain;
                layout(binding = 1) uniform sampler2D combined[COUNT];
                layout(binding = 2) uniform texture2D bindless[];
                layout(binding = 3, rgba8) uniform image3D storage[2][3];
                layout(binding = 4) uniform samplerBuffer texels;
                layout(binding = 5) uniform textureBuffer separateTexels;
                layout(binding = 6, r32f) uniform imageBuffer storageTexels;
                layout(binding = 7, input_attachment_index = 0) uniform subpassInput previous;
                layout(set = 2, binding = 0) uniform Camera { mat4 view; float near[COUNT]; } cameras[2];
                layout(set = 1, binding = 9) buffer Points { uint count; vec3 points[]; };
                layout(push_constant) uniform Push { layout(offset = 8) vec2 shift; mat3 turn; } push;
                layout(location = 0) in vec3 normal;
                layout(location = 0, component = 3) in float fog;
                layout(location = 2) in Extra { flat uvec2 id; mat2 frame; } extra;
                layout(location = 0) out ivec4 targets[2];
                void main() { targets[0].x = int(textureSize(sampler2D(bindless[nonuniformEXT(count)], plain), 0).x); }
                """);
    }

    @Test
    void rayTracingAndMeshStages() {
        for (String stage : List.of("rgen", "rint", "rahit", "rchit", "rmiss", "rcall")) {
            agree(shaderc_env_version_vulkan_1_3, "a." + stage, """
                    #extension GL_EXT_ray_tracing : require
                    #extension GL_EXT_buffer_reference : require
                    layout(buffer_reference) buffer Node;
                    layout(buffer_reference) buffer Node { Node next; float weight; };
                    layout(binding = 0) uniform accelerationStructureEXT scene;
                    layout(push_constant) uniform Push { int depth; Node root; };
                    void main() {}
                    """);
        }
        agree(shaderc_env_version_vulkan_1_3, "a.mesh", """
                #extension GL_EXT_mesh_shader : require
                layout(local_size_x = 4, local_size_z = 2) in;
                layout(triangles, max_vertices = 3, max_primitives = 1) out;
                layout(location = 1) out vec2 uv[];
                void main() { uv[0] = vec2(0); }
                """);
    }

    @Test
    void randomBlocksInEveryPacking() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            StringBuilder glsl = new StringBuilder("""
                    #extension GL_EXT_scalar_block_layout : require
                    #extension GL_EXT_shader_explicit_arithmetic_types : require
                    """);
            for (int struct = 0; struct < 3; struct++) {
                glsl.append("struct S%d { %s };\n".formatted(struct, members(random, struct)));
            }
            int binding = 0;
            for (String packing : List.of("std140", "std430", "scalar")) {
                for (String order : List.of("row_major", "column_major")) {
                    binding++;
                    glsl.append("layout(binding = %d, %s, %s) buffer B%d { %s } b%d;\n"
                            .formatted(binding, packing, order, binding, members(random, 3), binding));
                }
            }
            agree(shaderc_env_version_vulkan_1_3, "a.comp", glsl + "void main() {}");
        }
    }

    private static String members(Random random, int structs) {
        StringBuilder members = new StringBuilder();
        IntStream.range(0, random.nextInt(1, 7)).forEach(i -> {
            int choice = random.nextInt(TYPES.size() + 2 * structs) - TYPES.size();
            members.append(choice < 0 ? TYPES.get(~choice) : "S" + choice / 2).append(" m" + i);
            while (random.nextInt(3) == 0) {
                members.append("[" + random.nextInt(1, 4) + "]");
            }
            members.append("; ");
        });
        return members.toString();
    }

    private static void agree(int target, String name, String glsl) {
        SpirvModule module = ShaderCompiler.create()
                .withTarget(target)
                .compile(name, "#version 460\n" + glsl)
                .module();
        SpirvCross.assertAgreesOn(module);
    }
}
