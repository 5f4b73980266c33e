package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_0;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_3;
import static dev.ferrule.util.shaderc.tools.Shaders.COMPILER;
import static dev.ferrule.util.shaderc.tools.Shaders.assertMentions;
import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.MemoryLayout.PathElement.sequenceElement;
import static java.lang.foreign.ValueLayout.*;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.util.shaderc.tools.EntryPoint.WorkGroupSize;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SequenceLayout;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Offsets are worked out from the std140 rules. tools/safety-tests holds reflection against SPIRV-Cross. */
class ReflectionTest {
    private static final SpirvModule SCENE = compile("scene.frag", """
            layout(constant_id = 3) const int LIGHTS = 2;
            struct Light { vec3 position; float range; vec2 cone; };
            layout(set = 1, binding = 2) uniform Scene {
                float time; vec3 eye; mat3 normals; float weights[3];
                layout(row_major) mat2x3 rows; Light lights[LIGHTS];
            } scene;
            layout(binding = 0) buffer Hits { uint count; vec3 at[]; };
            layout(push_constant) uniform Push { layout(offset = 16) vec4 tint; float fade; } push;
            layout(location = 1) in Varyings { vec2 uv; flat ivec3 cell; } varyings;
            layout(location = 0) out vec4 color;
            void main() { color = push.tint * scene.time * varyings.uv.x * count; }
            """);

    @Test
    void uniformBlockHasItsMembersByName() {
        DescriptorBinding scene = SCENE.bindings().get(1);
        MemoryLayout layout = scene.layout().orElseThrow();

        assertEquals(List.of(1, 2, "scene", 1), List.of(scene.set(), scene.binding(), scene.name(), scene.count()));
        assertEquals("Scene", layout.name().orElseThrow());
        assertEquals(20, layout.byteOffset(groupElement("eye"), sequenceElement(1)));
        assertEquals(64, layout.byteOffset(groupElement("normals"), sequenceElement(2)));
        assertEquals(112, layout.byteOffset(groupElement("weights"), sequenceElement(2), groupElement("value")));
        assertEquals(160, layout.byteOffset(groupElement("rows"), sequenceElement(2)));
        assertEquals(
                "row",
                layout.select(groupElement("rows"), sequenceElement()).name().orElseThrow());
        assertEquals(224, layout.byteOffset(groupElement("lights"), sequenceElement(1), groupElement("cone")));
        assertEquals(240, layout.byteSize());
    }

    @Test
    void arrayWithNoSizeIsEmptyAndKeepsItsStride() {
        DescriptorBinding hits = SCENE.bindings().getFirst();
        MemoryLayout layout = hits.layout().orElseThrow();

        assertEquals("Hits", hits.name());
        assertEquals(16, layout.byteSize());
        assertEquals(
                16,
                ((SequenceLayout) layout.select(groupElement("at")))
                        .elementLayout()
                        .byteSize());
    }

    @Test
    void pushConstantsGiveTheirRange() {
        PushConstantBlock push = SCENE.pushConstants().getFirst();

        assertEquals(List.of("push", 16, 20), List.of(push.name(), push.offset(), push.size()));
        assertEquals(32, push.layout().byteOffset(groupElement("fade")));
    }

    @Test
    void strippedModuleLosesOnlyItsNames() {
        SpirvModule stripped = SCENE.optimize("--strip-debug");

        DescriptorBinding scene = stripped.bindings().get(1);
        assertEquals("", scene.name());
        assertEquals(
                SCENE.bindings()
                        .get(1)
                        .layout()
                        .orElseThrow()
                        .toString()
                        .replaceAll("\\((?!row|column|value)\\w+\\)|\\(rows\\)", ""),
                scene.layout().orElseThrow().toString());
        assertEquals(
                new StageVariable(2, 0, "", 105, 1),
                stripped.entryPoints().getFirst().inputs().get(1));
    }

    @Test
    void specializationConstantsHaveTypedDefaults() {
        SpirvModule module = compile("a.comp", """
                #extension GL_EXT_shader_explicit_arithmetic_types : require
                layout(constant_id = 4) const bool FOG = true;
                layout(constant_id = 1) const float GAMMA = 2.2;
                layout(constant_id = 2) const int BIAS = -3;
                layout(constant_id = 3) const double FAR = -1e300;
                layout(constant_id = 0) const int16_t SMALL = -2s;
                const int DERIVED = BIAS * 2;
                void main() {}
                """);

        assertEquals(
                List.of(
                        new SpecializationConstant(0, "SMALL", JAVA_SHORT, (short) -2),
                        new SpecializationConstant(1, "GAMMA", JAVA_FLOAT, 2.2f),
                        new SpecializationConstant(2, "BIAS", JAVA_INT, -3),
                        new SpecializationConstant(3, "FAR", JAVA_DOUBLE, -1e300),
                        new SpecializationConstant(4, "FOG", JAVA_INT, 1)),
                module.specializationConstants());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            N * 2 + 1; 15
            -M - 1; 2
            N / -M; 2
            U / 2u + U % 2u; 4
            N % 4; 3
            (N << 2) >> 1; 14
            -(M >> 1); 2
            (N & 5) | (N ^ 15); 13
            ~M; 2
            M < N ? 4 : 9; 4
            uint(M) <= U ? 4 : 9; 9
            N >= 7 && N != M ? 4 : 9; 4
            !(M > 0) ? 4 : 9; 4
            N == M || U > 7u ? 4 : 9; 9
            gl_WorkGroupSize.y; 6
            """)
    void arrayIsSizedFromSpecializationConstants(String length, int expected) {
        SpirvModule module = compile("a.comp", """
                layout(local_size_y = 6, local_size_y_id = 5) in;
                layout(constant_id = 0) const int N = 7;
                layout(constant_id = 1) const int M = -3;
                layout(constant_id = 2) const uint U = 7u;
                layout(binding = 0) uniform sampler2D maps[%s];
                void main() {}
                """.formatted(length));

        assertEquals(expected, module.bindings().getFirst().count());
    }

    /** Later versions of SPIR-V spell it another way. */
    @ParameterizedTest
    @ValueSource(ints = {shaderc_env_version_vulkan_1_0, shaderc_env_version_vulkan_1_3})
    void workGroupSizeSaysWhichSideIsSpecialized(int target) {
        String source =
                "#version 450\nlayout(local_size_x = 8, local_size_y = 4, local_size_y_id = 9) in; void main() {}";
        SpirvModule module =
                COMPILER.withTarget(target).compile("a.comp", source).module();

        assertEquals(
                new WorkGroupSize(8, 4, 1, OptionalInt.empty(), OptionalInt.of(9), OptionalInt.empty()),
                module.entryPoints().getFirst().workGroupSize().orElseThrow());
    }

    @Test
    void stageVariablesCountTheirLocationsForOneVertex() {
        EntryPoint entry = compile("a.tesc", """
                layout(vertices = 3) out;
                layout(location = 0) in mat3 frame[];
                layout(location = 3) in dvec4 wide[];
                layout(location = 5, component = 2) in uvec2 pair[];
                layout(location = 0) patch out float levels[4];
                layout(location = 4) out Corner { vec2 uv[2]; int id; layout(location = 9) vec4 far; } corners[];
                void main() { gl_out[gl_InvocationID].gl_Position = gl_in[0].gl_Position; }
                """).entryPoints().getFirst();

        assertEquals(
                List.of(
                        new StageVariable(0, 0, "frame", 106, 3),
                        new StageVariable(3, 0, "wide", 121, 2),
                        new StageVariable(5, 2, "pair", 101, 1)),
                entry.inputs());
        assertEquals(
                List.of(
                        new StageVariable(0, 0, "levels", 100, 4),
                        new StageVariable(4, 0, "uv", 103, 2),
                        new StageVariable(6, 0, "id", 99, 1),
                        new StageVariable(9, 0, "far", 109, 1)),
                entry.outputs());
    }

    @Test
    void memberInsideAnArraysLastPaddingKeepsItsOffset() {
        MemoryLayout layout = block("""
                OpDecorate %array ArrayStride 16
                OpMemberDecorate %block 0 Offset 0
                OpMemberDecorate %block 1 Offset 36
                """, "%array = OpTypeArray %int %three\n%block = OpTypeStruct %array %int")
                .bindings()
                .getFirst()
                .layout()
                .orElseThrow();

        assertEquals(32, layout.byteOffset(groupElement(0), groupElement("last"), groupElement("value")));
        assertEquals(36, layout.byteOffset(groupElement(1)));
    }

    @Test
    void decorationGroupsApply() {
        SpirvModule module = block("""
                OpDecorate %set DescriptorSet 3
                %set = OpDecorationGroup
                OpGroupDecorate %set %variable
                OpDecorate %offset Offset 8
                %offset = OpDecorationGroup
                OpGroupMemberDecorate %offset %block 0
                """, "%block = OpTypeStruct %int");

        assertEquals(3, module.bindings().getFirst().set());
        assertEquals(12, module.bindings().getFirst().layout().orElseThrow().byteSize());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            0; %block; contains itself
            0; %nothing; not a known type
            0; %int %int; no OFFSET
            2; %int; misaligned
            0; %void; cannot hold
            """)
    void malformedBlockIsRefusedWithItsFault(int offset, String members, String fault) {
        SpirvModule module = block("OpMemberDecorate %block 0 Offset " + offset, "%block = OpTypeStruct " + members);

        assertMentions(assertThrows(SpirvException.class, module::bindings), fault);
    }

    @Test
    void overlappingMembersAreRefused() {
        SpirvModule module = block(
                "OpMemberDecorate %block 0 Offset 0\nOpMemberDecorate %block 1 Offset 0",
                "%block = OpTypeStruct %int %int");

        assertMentions(assertThrows(SpirvException.class, module::bindings), "overlap");
    }

    @Test
    void typesThatDoubleAtEachLevelAreRefused() {
        String level = "%s$ = OpTypeStruct %s# %s#\n";
        String offsets = "OpMemberDecorate %s$ 0 Offset 0\nOpMemberDecorate %s$ 1 Offset 0\n";

        SpirvModule module = block(
                levels(offsets) + "OpMemberDecorate %block 0 Offset 0",
                "%s0 = OpTypeStruct\n" + levels(level) + "%block = OpTypeStruct %s60");

        assertMentions(assertThrows(SpirvException.class, module::bindings), "more than 1000000 types");
    }

    @Test
    void moduleCutAnywhereIsRefused() {
        int[] words = SCENE.words();

        for (int length = 0; length < words.length; length++) {
            int[] cut = Arrays.copyOf(words, length);
            assertThrows(SpirvException.class, () -> SpirvModule.of(cut).bindings(), length + " words");
        }
    }

    @Test
    void damagedModuleThrowsNothingButSpirvException() {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            int[] words = SCENE.words();
            for (int i = random.nextInt(3); i >= 0; i--) {
                int at = random.nextInt(words.length);
                int[] choices = {random.nextInt(64), words[at] ^ 1 << random.nextInt(32), Integer.MAX_VALUE, -1};
                words[at] = choices[random.nextInt(choices.length)];
            }
            try {
                SpirvModule module = SpirvModule.of(words);
                var _ = List.of(
                        module.entryPoints(),
                        module.specializationConstants(),
                        module.pushConstants(),
                        module.bindings());
            } catch (SpirvException expected) {
                refused++;
            }
        }

        assertTrue(refused > 2_000 && refused < 18_000, refused + " refused");
    }

    private static String levels(String template) {
        return IntStream.rangeClosed(1, 60)
                .mapToObj(i -> template.replace("$", "" + i).replace("#", "" + (i - 1)))
                .collect(joining());
    }

    private static SpirvModule compile(String name, String glsl) {
        return COMPILER.compile(name, "#version 450\n" + glsl).module();
    }

    /** A module with one uniform buffer of the type {@code %block}. */
    private static SpirvModule block(String decorations, String types) {
        return SpirvModule.assemble(String.join(
                "\n",
                "OpCapability Shader",
                "OpMemoryModel Logical GLSL450",
                "OpDecorate %variable Binding 0",
                decorations,
                "%void = OpTypeVoid",
                "%int = OpTypeInt 32 0",
                "%three = OpConstant %int 3",
                types,
                "%pointer = OpTypePointer Uniform %block",
                "%variable = OpVariable %pointer Uniform"));
    }
}
