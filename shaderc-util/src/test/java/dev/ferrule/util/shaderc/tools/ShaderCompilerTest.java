package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.SPV.SPV_ENV_VULKAN_1_0;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compute_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_opengl_4_5;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_2;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_optimization_level_performance;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_source_language_hlsl;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_spirv_version_1_0;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_spirv_version_1_5;
import static dev.ferrule.util.shaderc.tools.Shaders.COMPILER;
import static dev.ferrule.util.shaderc.tools.Shaders.assertMentions;
import static dev.ferrule.util.shaderc.tools.Shaders.constants;
import static dev.ferrule.util.shaderc.tools.Shaders.named;
import static dev.ferrule.util.shaderc.tools.Shaders.storing;
import static dev.ferrule.util.shaderc.tools.Shaders.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.util.shaderc.Shaderc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShaderCompilerTest {
    private static final String CLEAN = storing("#define TWO_LINES 40 + \\\n 2 // caf\u00e9", "TWO_LINES");
    private static final String WARNS = storing("#extension GL_FOO_unknown : warn", "1");
    private static final String HLSL = "float4 shade(float4 tint : COLOR) : SV_Target { return tint * 2; }";

    @TempDir
    Path folder;

    @Test
    void compilesTextToAValidModule() {
        CompiledShader shader = COMPILER.compile("a.comp", storing("", "6 * 7"));

        shader.module().validate(SPV_ENV_VULKAN_1_0);
        assertTrue(constants(shader).contains(42));
        assertEquals(List.of(), shader.warnings());
    }

    @ParameterizedTest
    @CsvSource({
        "a.vert, Vertex",
        "a.frag, Fragment",
        "a.comp, GLCompute",
        "a.geom, Geometry",
        "a.tesc, TessellationControl",
        "a.tese, TessellationEvaluation",
        "a.task, TaskEXT",
        "a.mesh, MeshEXT",
        "a.rgen, RayGenerationKHR",
        "a.rahit, AnyHitKHR",
        "a.rchit, ClosestHitKHR",
        "a.rmiss, MissKHR",
        "a.rint, IntersectionKHR",
        "a.rcall, CallableKHR",
        "a.frag.glsl, Fragment",
        "A.VERT, Vertex",
        "a.vert.frag, Fragment"
    })
    void extensionGivesTheStage(String name, String model) {
        String declarations = switch (model) {
            case "Geometry" -> "layout(points) in; layout(points, max_vertices = 1) out;";
            case "TessellationControl" -> "layout(vertices = 3) out;";
            case "TessellationEvaluation" -> "layout(triangles) in;";
            case "MeshEXT" -> "layout(points, max_vertices = 1, max_primitives = 1) out;";
            default -> "";
        };
        String extension = model.endsWith("EXT") ? "GL_EXT_mesh_shader" : "GL_EXT_ray_tracing";
        String text = "#version 460\n#extension " + extension + " : enable\n" + declarations + "\nvoid main() {}";

        SpirvModule module = COMPILER.withTarget(shaderc_env_version_vulkan_1_2)
                .compile(name, text)
                .module();

        assertTrue(module.disassemble().contains("OpEntryPoint " + model + " "), module::disassemble);
    }

    @Test
    void stageCanComeFromAPragmaOrTheCompiler() {
        SpirvModule expected = COMPILER.compile("a.comp", storing("", "1")).module();

        assertEquals(
                expected,
                COMPILER.compile("a.glsl", storing("#pragma shader_stage(compute)", "1"))
                        .module());
        assertEquals(
                expected,
                COMPILER.withStage(shaderc_compute_shader)
                        .compile("a.vert", storing("", "1"))
                        .module());
    }

    @Test
    void unknownStageSaysHowToGiveOne() {
        ShaderException failure =
                assertThrows(ShaderException.class, () -> COMPILER.compile("a.glsl", storing("", "1")));

        assertMentions(failure, "a.glsl", ".frag", "#pragma shader_stage");
    }

    @Test
    void compilesHlslByNameOrOnRequest() {
        ShaderCompiler compiler = COMPILER.withEntryPoint("shade");

        SpirvModule module = compiler.compile("a.frag.hlsl", HLSL).module();

        assertEquals(
                "shade",
                named(module, "OpEntryPoint").getFirst().operands().get(2).asString());
        assertEquals(
                module,
                compiler.withLanguage(shaderc_source_language_hlsl)
                        .compile("a.frag", HLSL)
                        .module());
    }

    @Test
    void missingHlslEntryPointIsAnError() {
        assertMentions(assertThrows(ShaderException.class, () -> COMPILER.compile("a.frag.hlsl", HLSL)), "main");
    }

    @Test
    void lastValueOfAMacroWinsAndTheFirstCompilerIsUnchanged() {
        ShaderCompiler first = COMPILER.withMacro("N", "11").withMacro("TWICE(a)", "(2 * a)");
        ShaderCompiler second = first.withMacro("N", "12");

        assertTrue(constants(second.compile("a.comp", storing("", "TWICE(N)"))).contains(24));
        assertTrue(constants(first.compile("a.comp", storing("", "TWICE(N)"))).contains(22));
    }

    @Test
    void macroMayBeEmpty() {
        assertTrue(constants(COMPILER.withMacro("NOTHING", "").compile("a.comp", storing("", "NOTHING 5")))
                .contains(5));
    }

    @Test
    void targetPicksTheSpirvVersionAndTheRules() {
        String looseUniform = storing("layout(location = 0) uniform int u;", "u");

        assertEquals(
                shaderc_spirv_version_1_5,
                COMPILER.withTarget(shaderc_env_version_vulkan_1_2)
                        .compile("a.comp", CLEAN)
                        .module()
                        .version());
        assertEquals(
                shaderc_spirv_version_1_0,
                COMPILER.withTarget(shaderc_env_version_opengl_4_5)
                        .compile("a.comp", looseUniform)
                        .module()
                        .version());
        assertThrows(ShaderException.class, () -> COMPILER.compile("a.comp", looseUniform));
    }

    @Test
    void optimisationInlinesCalls() {
        String text = storing("int twice(int a) { return 2 * a; }", "twice(x)");
        ShaderCompiler optimizing = COMPILER.withOptimization(shaderc_optimization_level_performance);

        assertEquals(
                1,
                named(COMPILER.compile("a.comp", text).module(), "OpFunctionCall")
                        .size());
        assertEquals(List.of(), named(optimizing.compile("a.comp", text).module(), "OpFunctionCall"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a.comp", "my shaders/\u65e5\u672c \u00e9.comp", "C:\\x\\a.comp", "res:a:1: error: \"b\".comp"})
    void errorHasFileLineAndMessage(String name) {
        ShaderException failure = assertThrows(ShaderException.class, () -> COMPILER.compile(name, storing("", "y")));

        assertEquals(
                new ShaderMessage(name, 4, "'y' : undeclared identifier"),
                failure.errors().getFirst());
        assertMentions(failure, name + ":4: 'y' : undeclared identifier");
    }

    @Test
    void preprocessorErrorHasItsLine() {
        ShaderException failure =
                assertThrows(ShaderException.class, () -> COMPILER.compile("a.comp", storing("#error no way", "1")));

        assertEquals(2, failure.errors().getFirst().line());
        assertMentions(failure, "no way");
    }

    @Test
    void warningsCanBeReadOrMadeErrors() {
        List<ShaderMessage> warnings = COMPILER.compile("a.comp", WARNS).warnings();
        ShaderCompiler strict = COMPILER.withOptions(Shaderc::shaderc_compile_options_set_warnings_as_errors);

        assertEquals(1, warnings.size());
        assertEquals(2, warnings.getFirst().line());
        assertTrue(warnings.getFirst().text().contains("GL_FOO_unknown"));
        assertMentions(assertThrows(ShaderException.class, () -> strict.compile("a.comp", WARNS)), "GL_FOO_unknown");
    }

    @Test
    void fileAsEditorsSaveItGivesTheSameSpirv() throws IOException {
        SpirvModule clean = COMPILER.compile("a.comp", CLEAN).module();

        for (Path file : List.of(
                write(folder.resolve("crlf.comp"), CLEAN.replace("\n", "\r\n")),
                write(folder.resolve("cr.comp"), CLEAN.replace("\n", "\r")),
                write(folder.resolve("bom.comp"), "\uFEFF" + CLEAN),
                write(folder.resolve("\u0448\u0435\u0439\u0434\u0435\u0440 \u65e5\u672c.comp"), CLEAN),
                Files.writeString(folder.resolve("latin1.comp"), CLEAN, ISO_8859_1))) {
            assertEquals(clean, COMPILER.compile(file).module(), file::toString);
        }
    }

    @Test
    void unusableFilesNameTheCause() throws IOException {
        Path wide = Files.writeString(folder.resolve("wide.comp"), CLEAN, UTF_16);
        Path empty = write(folder.resolve("empty.comp"), "");

        assertMentions(assertThrows(ShaderException.class, () -> COMPILER.compile(wide)), "wide.comp", "UTF-8");
        assertMentions(assertThrows(ShaderException.class, () -> COMPILER.compile(empty)), "empty.comp", "is empty");
        assertMentions(assertThrows(IOException.class, () -> COMPILER.compile(folder)), folder.toString(), "folder");
        assertThrows(NoSuchFileException.class, () -> COMPILER.compile(folder.resolve("absent.comp")));
    }

    @Test
    void badSettingsAreRefusedAtOnce() {
        assertThrows(IllegalArgumentException.class, () -> COMPILER.withStage(99));
        assertThrows(IllegalArgumentException.class, () -> COMPILER.withLanguage(2));
        assertThrows(IllegalArgumentException.class, () -> COMPILER.withTarget(13));
        assertThrows(IllegalArgumentException.class, () -> COMPILER.withOptimization(3));
        assertThrows(IllegalArgumentException.class, () -> COMPILER.withMacro("N=1", ""));
        assertThrows(IllegalArgumentException.class, () -> COMPILER.withMacro("N", "1\n#define M 2"));
    }

    @Test
    void virtualThreadsCanShareACompiler() throws Exception {
        List<Callable<Boolean>> jobs = IntStream.range(100, 116)
                .<Callable<Boolean>>mapToObj(n -> () -> constants(COMPILER.compile("a.comp", storing("", "" + n)))
                        .contains(n))
                .toList();

        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<Boolean> job : threads.invokeAll(jobs)) {
                assertTrue(job.get());
            }
        }
    }

    @Test
    void interruptedCallerStillGetsItsResultAndKeepsTheInterrupt() {
        Thread.currentThread().interrupt();

        CompiledShader shader = COMPILER.compile("a.comp", storing("", "9"));

        assertTrue(Thread.interrupted());
        assertTrue(constants(shader).contains(9));
    }
}
