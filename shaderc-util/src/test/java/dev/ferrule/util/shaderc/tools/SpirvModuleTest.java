package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.SPV.SPV_ENV_VULKAN_1_0;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_VULKAN_1_1;
import static dev.ferrule.util.shaderc.SPV.SPV_ERROR_INVALID_ID;
import static dev.ferrule.util.shaderc.SPV.SPV_OPERAND_TYPE_EXECUTION_MODEL;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_spirv_version_1_3;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_spirv_version_1_6;
import static dev.ferrule.util.shaderc.tools.Shaders.COMPILER;
import static dev.ferrule.util.shaderc.tools.Shaders.assertMentions;
import static dev.ferrule.util.shaderc.tools.Shaders.named;
import static dev.ferrule.util.shaderc.tools.Shaders.storing;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpirvModuleTest {
    private static final String TEXT = """
            OpCapability Shader
            OpCapability Int64
            OpCapability Float16
            OpCapability Float64
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %1 "gr\u00f6\u00dfe"
            OpExecutionMode %1 LocalSize 8 4 1
            %2 = OpTypeVoid
            %3 = OpTypeFunction %2
            %4 = OpTypeInt 32 1
            %5 = OpTypeInt 32 0
            %6 = OpTypeInt 64 1
            %7 = OpTypeFloat 16
            %8 = OpTypeFloat 32
            %9 = OpTypeFloat 64
            %20 = OpConstant %4 -13
            %21 = OpConstant %5 4000000000
            %22 = OpConstant %6 -5000000000
            %23 = OpConstant %7 1.5
            %24 = OpConstant %8 0.25
            %25 = OpConstant %9 0.1
            %1 = OpFunction %2 None %3
            %30 = OpLabel
            %31 = OpIAdd %4 %20 %20
            OpReturn
            OpFunctionEnd
            """;

    private final SpirvModule module = SpirvModule.assemble(TEXT);

    @TempDir
    Path folder;

    @Test
    void instructionsCoverTheModuleAndOutliveTheParse() {
        List<SpirvInstruction> instructions = module.instructions().toList();
        int[] words = module.words();

        int next = 5;
        for (SpirvInstruction op : instructions) {
            int[] operands = op.operands().stream()
                    .flatMapToInt(operand -> Arrays.stream(operand.words()))
                    .toArray();
            assertEquals(next, op.offset());
            assertEquals((operands.length + 1) << 16 | op.opcode(), words[next]);
            assertArrayEquals(Arrays.copyOfRange(words, next + 1, next + 1 + operands.length), operands);
            next += 1 + operands.length;
        }
        assertEquals(words.length, next);
        assertEquals(TEXT.lines().count(), instructions.size());
    }

    @Test
    void operandsReadAsWhatTheyAre() {
        List<SpirvOperand> entry = named(module, "OpEntryPoint").getFirst().operands();
        List<SpirvOperand> values = named(module, "OpConstant").stream()
                .map(op -> op.operands().get(2))
                .toList();
        SpirvInstruction sum = named(module, "OpIAdd").getFirst();

        assertEquals(SPV_OPERAND_TYPE_EXECUTION_MODEL, entry.get(0).type());
        assertFalse(entry.get(0).isId());
        assertTrue(entry.get(1).isId());
        assertEquals("gr\u00f6\u00dfe", entry.get(2).asString());
        assertEquals(-13, values.get(0).asLong());
        assertEquals(4_000_000_000L, values.get(1).asLong());
        assertEquals(-5_000_000_000L, values.get(2).asLong());
        assertEquals(1.5, values.get(3).asDouble());
        assertEquals(0.25, values.get(4).asDouble());
        assertEquals(0.1, values.get(5).asDouble());
        assertEquals("[-13, 4000000000, -5000000000, 1.5, 0.25, 0.1]", values.toString());
        assertEquals(List.of(4, 31), List.of(sum.typeId(), sum.resultId()));
        assertEquals("OpIAdd %4 %31 %20 %20", sum.toString());
        assertThrows(IllegalStateException.class, values.get(2)::asInt);
        assertThrows(IllegalStateException.class, values.get(4)::asLong);
        assertThrows(IllegalStateException.class, values.get(0)::asDouble);
        assertThrows(IllegalStateException.class, values.get(0)::asString);
    }

    @Test
    void eitherByteOrderGivesTheSameModule() throws IOException {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            SpirvModule read = SpirvModule.read(Files.write(folder.resolve("a.spv"), bytes(order)));

            assertEquals(module, read);
            assertEquals(module.instructions().toList(), read.instructions().toList());
        }
    }

    @Test
    void copiesInAndOutLeaveTheModuleAlone() {
        ByteBuffer padded = ByteBuffer.allocate(3 + module.code().remaining())
                .position(3)
                .put(module.code())
                .position(3);

        SpirvModule copy = SpirvModule.of(padded);
        copy.words()[5] = 0;
        copy.code().putInt(20, 0);

        assertEquals(3, padded.position());
        assertEquals(module, copy);
        assertEquals(module, SpirvModule.of(module.words()));
        assertTrue(copy.code().isDirect());
    }

    @Test
    void disassemblyAssemblesToTheSameTextAndVersion() {
        SpirvModule older = SpirvModule.assemble(TEXT, SPV_ENV_VULKAN_1_1);

        SpirvModule again = SpirvModule.assemble("\uFEFF" + older.disassemble().replace("\n", "\r\n"));

        assertEquals(shaderc_spirv_version_1_6, module.version());
        assertEquals(shaderc_spirv_version_1_3, again.version());
        assertEquals(
                older.instructions().map(SpirvInstruction::name).toList(),
                again.instructions().map(SpirvInstruction::name).toList());
        again.validate(SPV_ENV_VULKAN_1_1);
    }

    @Test
    void assemblyErrorHasLineAndColumn() {
        assertMentions(
                assertThrows(SpirvException.class, () -> SpirvModule.assemble(TEXT.replace("OpIAdd", "OpFrob"))),
                "line 24, column 7",
                "OpFrob");
        assertMentions(assertThrows(SpirvException.class, () -> SpirvModule.assemble("\0" + TEXT)), "NUL");
        assertMentions(assertThrows(SpirvException.class, () -> SpirvModule.assemble("\uFEFF\r\n")), "empty");
    }

    @Test
    void validationNamesTheRuleAndFollowsTheEnvironment() {
        SpirvModule undefined = SpirvModule.assemble(TEXT.replace("%20 %20", "%20 %77"));

        module.validate();
        SpirvException failure = assertThrows(SpirvException.class, undefined::validate);

        assertEquals(SPV_ERROR_INVALID_ID, failure.result());
        assertMentions(failure, "77");
        assertMentions(assertThrows(SpirvException.class, undefined::optimize), "77");
        assertMentions(assertThrows(SpirvException.class, () -> module.validate(SPV_ENV_VULKAN_1_0)), "version");
        assertThrows(IllegalArgumentException.class, () -> module.validate(999));
    }

    @Test
    void optimiserRunsThePassesAskedFor() {
        SpirvModule plain = COMPILER.compile("a.comp", storing("int twice(int a) { return 2 * a; }", "twice(x)"))
                .module();

        SpirvModule stripped = plain.optimize(SPV_ENV_VULKAN_1_0, "--strip-debug");

        assertEquals(List.of(), named(plain.optimize(), "OpFunctionCall"));
        assertEquals(plain.version(), plain.optimize("-Os").version());
        assertEquals(List.of(), named(stripped, "OpName"));
        assertEquals(1, named(stripped, "OpFunctionCall").size());
        assertMentions(assertThrows(IllegalArgumentException.class, () -> plain.optimize("--frob")), "--frob");
    }

    @Test
    void badFilesAreNamedWithTheirFault() throws IOException {
        byte[] good = bytes(ByteOrder.LITTLE_ENDIAN);

        assertReadFails(new byte[0], "is empty");
        assertReadFails(new byte[] {'#', 'v', 'e', 'r', 's'}, "is not SPIR-V");
        assertReadFails(Arrays.copyOf(good, 12), "truncated");
        assertReadFails(Arrays.copyOf(good, 24), "truncated");
        assertReadFails(Arrays.copyOf(good, good.length - 1), "truncated");
        assertReadFails(Arrays.copyOf(good, good.length + 4), "length of 0");
    }

    @Test
    void everyTruncationIsDiagnosed() {
        byte[] good = bytes(ByteOrder.BIG_ENDIAN);

        for (int size = 0; size < good.length; size++) {
            ByteBuffer cut = ByteBuffer.wrap(good, 0, size);
            assertThrows(SpirvException.class, () -> SpirvModule.of(cut).validate(), size + " bytes");
        }
    }

    @Test
    void damagedWordsGiveADiagnosticOrAResult() {
        Random random = new Random(5);
        int diagnosed = 0;
        for (int round = 0; round < 300; round++) {
            int[] words = module.words();
            words[1 + random.nextInt(words.length - 1)] ^= 1 << random.nextInt(32);
            try {
                SpirvModule damaged = SpirvModule.of(words);
                assertFalse(damaged.instructions().toList().toString().isEmpty());
                assertFalse(damaged.disassemble().isEmpty());
                damaged.optimize().validate();
            } catch (SpirvException diagnostic) {
                diagnosed++;
            }
        }
        assertTrue(diagnosed > 100 && diagnosed < 300, diagnosed + " of 300");
    }

    private void assertReadFails(byte[] content, String fault) throws IOException {
        Path file = Files.write(folder.resolve("bad.spv"), content);
        assertMentions(assertThrows(SpirvException.class, () -> SpirvModule.read(file)), file.toString(), fault);
    }

    private byte[] bytes(ByteOrder order) {
        ByteBuffer bytes = ByteBuffer.allocate(module.code().remaining()).order(order);
        bytes.asIntBuffer().put(module.words());
        return bytes.array();
    }
}
