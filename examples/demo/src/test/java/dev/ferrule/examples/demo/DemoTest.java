package dev.ferrule.examples.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemoTest {
    private static final String THREE_PRODUCTS =
            "#version 450\nlayout(binding = 0) buffer B { int x; };\nvoid main() { x = x * x * x * x; }\n";

    @TempDir
    Path folder;

    @Test
    void samplesRunOnAllFourBindingsWithNoValidationMessage() throws Exception {
        DemoRun run = DemoRun.in(folder, List.of(), Map.of("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"))
                .assertSucceeded()
                .assertPrints(
                        "OpLoopMerge +1 ",
                        "ASTContext: expressions, declarations, and types +[1-9][\\d,]+ ",
                        "every result matches Java's. The longest sequence starts at 3,711: 237 steps",
                        "all numbers +60 +60 .* 4096\\R",
                        "no named hardware counters",
                        "Portable Computing Language .* none");

        assertFalse(run.out().contains("Validation") || run.out().contains("SIMULATED"), run.out());
    }

    @Test
    void simulatedDriversGiveAProfileAndAddressesMarkedAsMadeUp() throws Exception {
        DemoRun.in(folder, "--simulated-amd")
                .assertSucceeded()
                .assertPrints(
                        "Hardware counters \\(SIMULATED",
                        // By the layer's workload, for 64 work groups.
                        "Waves +4096",
                        "L2 cache hit ratio \\(%\\) +75",
                        "AMD device \\(SIMULATED",
                        "OpenCL devices \\(SIMULATED",
                        "gfx1030 +80 ",
                        "gfx906 +60 +c1:03\\.5");
    }

    @Test
    void simulatedRadvGivesTheSameCountersWithNoValidationMessage() throws Exception {
        String layers = "VK_LAYER_KHRONOS_validation:VK_LAYER_FERRULE_simulated_radv";

        DemoRun run = DemoRun.in(folder, List.of(), Map.of("VK_INSTANCE_LAYERS", layers))
                .assertSucceeded()
                .assertPrints("Hardware counters \\(SIMULATED", "Waves +4096", "VGPRs +24");

        assertFalse(run.out().contains("Validation"), run.out());
    }

    @Test
    void traceHasNestedScopesAndAPageBesideIt() throws Exception {
        DemoRun.in(folder, "--trace", "my.run.json").assertSucceeded().assertPrints("Wrote my.run.json");

        String trace = Files.readString(folder.resolve("my.run.json"));
        assertEquals(
                60,
                trace.lines()
                        .filter(event -> event.matches(".*\"16 groups\".*\"depth\":2,.*"))
                        .count());
        assertTrue(Files.readString(folder.resolve("my.run.html")).contains(trace));
    }

    @Test
    void traceThatCannotBeWrittenIsAnErrorAndReplacesNoInput() throws Exception {
        write("mine.comp", THREE_PRODUCTS);

        assertEquals(2, DemoRun.in(folder, "--trace", "mine.comp").status());
        assertEquals(THREE_PRODUCTS, Files.readString(folder.resolve("mine.comp")));
        DemoRun.in(folder, "--trace", "absent/a.json", "mine.comp").assertFailedWith("Cannot write absent");
        DemoRun.in(
                        folder,
                        List.of("-Dferrule.vulkan.library=/absent/lib.so"),
                        Map.of(),
                        "--trace",
                        "a.json",
                        "mine.comp")
                .assertFailedWith("Cannot write a.json", "Vulkan");
    }

    @Test
    void usersFilesTakeThePlaceOfTheSamples() throws Exception {
        write("my shader.comp", "\uFEFF" + THREE_PRODUCTS.replace("\n", "\r\n"));
        write("gl.frag", "#version 330\nuniform vec4 tint;\nout vec4 color;\nvoid main() { color = tint; }\n");
        write("sizes.c", "#include <stddef.h>\n#warning look here\nsize_t size;\n");
        Files.write(folder.resolve("big-endian.spv"), binary());

        DemoRun run = DemoRun.in(folder, "my shader.comp", "big-endian.spv", "gl.frag", "sizes.c")
                .assertSucceeded()
                .assertPrints(
                        "of my shader.comp\\R[^=]*OpIMul +3 ",
                        "of big-endian.spv\\R[^=]*OpIMul +3 ",
                        "of gl.frag\\RCompiled for OpenGL",
                        "memory for sizes.c\\Rsizes.c:2:2: warning: look here");

        assertFalse(run.out().contains("built-in"), run.out());
    }

    @Test
    void eachBadFileGetsAShortMessageAndTheGoodOneItsTable() throws Exception {
        byte[] binary = binary();
        write("good.comp", THREE_PRODUCTS);
        write("bad.comp", THREE_PRODUCTS.replace("x * x", "y * x"));
        write("bad.c", "int a;\nint b = ;\n");
        write("text.spv", THREE_PRODUCTS);
        write("empty.spv", "");
        write("notes.txt", "hello");
        Files.write(folder.resolve("cut.spv"), Arrays.copyOf(binary, 24));
        Files.write(folder.resolve("cut-between.spv"), Arrays.copyOf(binary, binary.length - 4));
        Files.createDirectory(folder.resolve("shaders"));

        DemoRun run = DemoRun.in(
                        folder,
                        "absent.comp",
                        "bad.comp",
                        "bad.c",
                        "cut.spv",
                        "cut-between.spv",
                        "text.spv",
                        "empty.spv",
                        "notes.txt",
                        "shaders",
                        "good.comp")
                .assertFailedWith(
                        "absent.comp: no such file",
                        "bad.comp:3: 'y' : undeclared identifier",
                        "bad.c:2:9: error: expected expression",
                        "cut.spv is truncated",
                        "cut-between.spv looks truncated",
                        "text.spv is not SPIR-V",
                        "empty.spv is empty",
                        "notes.txt: the extension",
                        "shaders is a folder")
                .assertPrints("OpIMul +3 ");

        assertTrue(run.err().lines().count() < 15, run.err());
    }

    @Test
    void floodOfErrorsIsCutShortAndEscapesStayText() throws Exception {
        write("flood.c", "#error \u001b[2J\n".repeat(100));

        DemoRun run = DemoRun.in(folder, "flood.c", "\u001b[2J.c").assertFailedWith("and more", "?[2J.c: no such file");

        assertFalse(run.err().contains("\u001b"));
        assertTrue(run.err().lines().count() < 15, run.err());
    }

    @ParameterizedTest
    @CsvSource({"shaderc, shaderc", "spirv-tools, SPIRV-Tools", "clang, libclang", "vulkan, Vulkan", "opencl, OpenCL"})
    void partWhoseLibraryIsAbsentIsSkippedWithOneLineOfRemedy(String property, String name) throws Exception {
        DemoRun.in(folder, List.of("-Dferrule." + property + ".library=/absent/lib.so"), Map.of())
                .assertSucceeded()
                .assertPrints("\\Rskipped: Cannot load [^\\n]*" + name + "[^\\n]*-Dferrule." + property + ".library")
                .assertPrints(property.equals("opencl") ? "every result matches" : "== OpenCL devices");
    }

    @Test
    void missingVulkanDriverIsSkippedAndTheOpenClListIsJustEmpty() throws Exception {
        String nothing = Files.createDirectory(folder.resolve("drivers")).toString();

        DemoRun.in(folder, List.of(), Map.of("VK_DRIVER_FILES", nothing, "OCL_ICD_VENDORS", nothing))
                .assertSucceeded()
                .assertPrints("skipped: There is no Vulkan 1.1 driver", "OpenCL devices\\RNone");
    }

    @Test
    void wrongResultFromTheDeviceIsReported() {
        DemoFailure failure = assertThrows(DemoFailure.class, () -> VulkanReport.check(new int[] {0, 1, 8}));

        assertEquals("The device counted 8 steps for 3, but Java counts 7.", failure.getMessage());
    }

    @Test
    void helpAndUnknownOptionsShowTheUsage() throws Exception {
        DemoRun.in(folder, "--help").assertSucceeded().assertPrints("Usage:");
        DemoRun unknown = DemoRun.in(folder, "--frob");

        assertEquals(2, unknown.status());
        assertTrue(unknown.err().contains("no option --frob") && unknown.err().contains("Usage:"), unknown.err());
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    /** Big-endian, as a heap buffer is. */
    private static byte[] binary() {
        int[] words = ShaderCompiler.create()
                .compile("a.comp", THREE_PRODUCTS)
                .module()
                .words();
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }
}
