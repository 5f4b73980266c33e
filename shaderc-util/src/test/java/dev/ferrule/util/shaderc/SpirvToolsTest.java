package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.util.shaderc.SPV.*;
import static dev.ferrule.util.shaderc.SPVOptimizer.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpirvToolsTest {
    private static final String LIBRARY = """
            OpCapability Shader
            OpCapability Linkage
            OpMemoryModel Logical GLSL450
            OpName %1 "pair"
            %2 = OpTypeFloat 32
            %1 = OpTypeStruct %2 %2
            """;

    private final long context = spvContextCreate(SPV_ENV_UNIVERSAL_1_6);
    private final IntBuffer words = SpirvModule.assemble(LIBRARY).code().asIntBuffer();

    @AfterEach
    void destroyContext() {
        spvContextDestroy(context);
    }

    @Test
    void everyOperandOfAnInstructionIsReadAtItsOwnOffset() {
        List<Integer> last = new ArrayList<>();

        int result = spvBinaryParse(
                context,
                NULL,
                words,
                null,
                (_, address) -> {
                    last.clear();
                    SPVParsedInstruction.create(address).operands().forEach(operand -> {
                        last.add((int) operand.offset());
                        last.add(operand.type());
                    });
                    return SPV_SUCCESS;
                },
                null);

        assertEquals(SPV_SUCCESS, result);
        assertEquals(List.of(1, SPV_OPERAND_TYPE_RESULT_ID, 2, SPV_OPERAND_TYPE_ID, 3, SPV_OPERAND_TYPE_ID), last);
    }

    @Test
    void instructionWithoutOperandsHasAnEmptyBuffer() {
        IntBuffer nop = SpirvModule.assemble("OpNop").code().asIntBuffer();
        List<Integer> counts = new ArrayList<>();

        SPVParsedInstructionFnI count = (_, address) -> {
            counts.add(SPVParsedInstruction.create(address).operands().remaining());
            return SPV_SUCCESS;
        };
        spvBinaryParse(context, NULL, nop, null, count, null);

        assertEquals(List.of(0), counts);
    }

    @Test
    void exceptionInACallbackStopsTheParseAndReachesTheCaller() {
        RuntimeException bug = new RuntimeException("bug");
        List<Long> calls = new ArrayList<>();
        SPVParsedInstructionFnI failing = (data, _) -> {
            calls.add(data);
            throw bug;
        };

        assertSame(
                bug,
                assertThrows(RuntimeException.class, () -> spvBinaryParse(context, 9, words, null, failing, null)));
        assertEquals(List.of(9L), calls);
    }

    @Test
    void ownWordsCanBeValidatedWithOptions() {
        long options = spvValidatorOptionsCreate();
        try (MemoryStack stack = stackPush()) {
            SPVBinary binary = SPVBinary.calloc(stack).code(words);
            PointerBuffer problem = stack.callocPointer(1);

            assertEquals(SPV_SUCCESS, spvValidateWithOptions(context, options, binary, problem));
            spvValidatorOptionsSetUniversalLimit(options, spv_validator_limit_max_struct_members, 1);
            assertEquals(SPV_ERROR_INVALID_BINARY, spvValidateWithOptions(context, options, binary, problem));

            SPVDiagnostic diagnostic = SPVDiagnostic.create(problem.get(0));
            assertTrue(diagnostic.errorString().contains("limit (1)"), diagnostic::errorString);
            spvDiagnosticDestroy(diagnostic);
        } finally {
            spvValidatorOptionsDestroy(options);
        }
    }

    @Test
    void optimiserTakesAListOfFlags() {
        long optimizer = spvOptimizerCreate(SPV_ENV_UNIVERSAL_1_6);
        long options = spvOptimizerOptionsCreate();
        try (MemoryStack stack = stackPush()) {
            PointerBuffer output = stack.callocPointer(1);

            assertTrue(spvOptimizerRegisterPassesFromFlags(optimizer, stack.pointers(stack.UTF8("--strip-debug"))));
            assertEquals(SPV_SUCCESS, spvOptimizerRun(optimizer, words, output, options));

            SPVBinary stripped = SPVBinary.create(output.get(0));
            assertEquals(words.remaining() - 4, stripped.code().remaining());
            spvBinaryDestroy(stripped);
            assertThrows(
                    NullPointerException.class,
                    () -> spvOptimizerRegisterPassesFromFlags(optimizer, stack.callocPointer(1)));
            assertThrows(NullPointerException.class, () -> spvOptimizerRun(optimizer, words, output, NULL));
        } finally {
            spvOptimizerOptionsDestroy(options);
            spvOptimizerDestroy(optimizer);
        }
    }

    @Test
    void diagnosticCopiesItsPositionAndText() {
        try (MemoryStack stack = stackPush()) {
            SPVDiagnostic diagnostic =
                    spvDiagnosticCreate(SPVPosition.calloc(stack).set(1, 2, 3), "\u00fcbel");

            assertEquals(2, diagnostic.position$().column());
            assertEquals("\u00fcbel", diagnostic.errorString());
            spvDiagnosticDestroy(diagnostic);
        }
    }

    @Test
    void destroyingNullIsAllowedButAMissingOutParameterIsNot() {
        spvTextDestroy(null);
        spvBinaryDestroy(null);
        spvDiagnosticDestroy(null);

        assertThrows(NullPointerException.class, () -> spvBinaryToText(context, words, 0, null, null));
        assertThrows(NullPointerException.class, () -> spvValidateBinary(NULL, words, null));
        try (MemoryStack stack = stackPush()) {
            assertThrows(
                    IllegalArgumentException.class,
                    () -> spvTextToBinary(context, "OpNop", stack.callocPointer(0), null));
        }
    }
}
