package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.util.shaderc.Refusals.assertDead;
import static dev.ferrule.util.shaderc.Refusals.assertRefused;
import static dev.ferrule.util.shaderc.SPV.*;
import static dev.ferrule.util.shaderc.SPVOptimizer.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.Callback;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpirvLifetimesTest {
    private static final String MODULE = "OpCapability Shader\nOpCapability Linkage\nOpMemoryModel Logical GLSL450\n";

    private final MemoryStack stack = stackPush();
    private final long context = spvContextCreate(SPV_ENV_UNIVERSAL_1_3);
    private final PointerBuffer output = stack.mallocPointer(1);
    private final PointerBuffer diagnostic = stack.mallocPointer(1);

    @AfterEach
    void destroy() {
        spvContextDestroy(context);
        stack.pop();
    }

    @Test
    void aBinaryAndItsWordsDieAtItsDestroy() {
        SPVBinary binary = assemble();
        long address = binary.address();
        IntBuffer words = binary.code();
        assertDead(binary::free, "spvTextToBinary");
        assertDead(() -> memFree(words), "spvTextToBinary");

        spvBinaryDestroy(SPVBinary.create(address));

        assertDead(binary::wordCount, "spvBinaryDestroy");
        assertDead(() -> words.get(0));
        assertDead(() -> spvBinaryDestroy(binary), "spvBinaryDestroy");
        assertDead(() -> spvBinaryDestroy(SPVBinary.create(address)), "spvBinaryDestroy");
    }

    @Test
    void aTextAndADiagnosticDieAtTheirDestroy() {
        assertEquals(SPV_SUCCESS, spvBinaryToText(context, words(ByteOrder.nativeOrder()), 0, output, null));
        SPVText text = SPVText.create(output.get(0));
        ByteBuffer listing = text.str();
        assertNotEquals(SPV_SUCCESS, spvTextToBinary(context, "OpFrobnicate", output, diagnostic));
        SPVDiagnostic problem = SPVDiagnostic.create(diagnostic.get(0));
        SPVPosition place = problem.position$();
        SPVDiagnostic own = spvDiagnosticCreate(place, "own");
        assertEquals("own", own.errorString());

        spvTextDestroy(text);
        spvDiagnosticDestroy(problem);
        spvDiagnosticDestroy(own);

        assertDead(text::strString, "spvTextDestroy");
        assertDead(() -> listing.get(0));
        assertDead(place::line, "spvDiagnosticDestroy");
        assertDead(own::errorString, "spvDiagnosticCreate");
        assertDead(() -> spvDiagnosticDestroy(SPVDiagnostic.create(diagnostic.get(0))), "spvDiagnosticDestroy");
    }

    @Test
    void theProgramsOwnBinaryMayLieWhereADestroyedOneDid() {
        IntBuffer words = words(ByteOrder.nativeOrder());
        for (int i = 0; i < 20; i++) {
            spvBinaryDestroy(assemble());
            try (SPVBinary own = SPVBinary.malloc().code(words)) {
                assertEquals(SPV_SUCCESS, spvValidate(context, SPVBinary.create(own.address()), null));
            }
        }
    }

    @Test
    void wordsMayBeInEitherOrderButMustBeFlipped() {
        IntBuffer swapped = words(ByteOrder.BIG_ENDIAN);

        assertEquals(SPV_SUCCESS, spvBinaryParse(context, NULL, swapped, null, null, null));
        assertRefused(
                IllegalArgumentException.class,
                () -> spvValidateBinary(context, swapped.position(swapped.limit()), null),
                "flip()");
    }

    @Test
    void anInstructionDiesWhenItsCallbackReturns() {
        List<SPVParsedInstruction> kept = new ArrayList<>();
        List<Short> opcodes = new ArrayList<>();

        spvBinaryParse(
                context,
                NULL,
                words(ByteOrder.nativeOrder()),
                null,
                (_, address) -> {
                    kept.add(SPVParsedInstruction.create(address));
                    opcodes.add(kept.getLast().opcode());
                    return SPV_SUCCESS;
                },
                null);

        assertEquals(List.of((short) 17, (short) 17, (short) 14), opcodes);
        assertDead(kept.getFirst()::opcode, "callback");
    }

    @Test
    void eachHandleIsDestroyedOnce() {
        assertDestroyedOnce(spvContextCreate(SPV_ENV_UNIVERSAL_1_0), SPV::spvContextDestroy);
        assertDestroyedOnce(spvValidatorOptionsCreate(), SPV::spvValidatorOptionsDestroy);
        assertDestroyedOnce(spvOptimizerOptionsCreate(), SPV::spvOptimizerOptionsDestroy);
        assertDestroyedOnce(spvReducerOptionsCreate(), SPV::spvReducerOptionsDestroy);
        assertDestroyedOnce(spvFuzzerOptionsCreate(), SPV::spvFuzzerOptionsDestroy);
    }

    private static void assertDestroyedOnce(long handle, LongConsumer destroy) {
        destroy.accept(handle);
        assertDead(() -> destroy.accept(handle), "Destroy");
    }

    @Test
    void aConsumerLivesAsLongAsItsOptimizer() {
        long[] stub = new long[1];
        List<Integer> levels = new ArrayList<>();
        long optimizer = spvOptimizerCreate(SPV_ENV_UNIVERSAL_1_3);
        spvOptimizerSetMessageConsumer(optimizer, new SPVMessageConsumerI() {
            @Override
            public void invoke(int level, long source, long position, long message) {
                levels.add(level);
            }

            @Override
            public long address() {
                stub[0] = SPVMessageConsumerI.super.address();
                return stub[0];
            }
        });
        spvOptimizerRegisterPassFromFlag(optimizer, "--frobnicate");
        assertTrue(levels.contains(SPV_MSG_ERROR), levels.toString());

        spvOptimizerDestroy(optimizer);

        assertDead(() -> Callback.get(stub[0]), "freed");
        assertDead(() -> spvOptimizerRegisterSizePasses(optimizer), "spvOptimizerDestroy");
    }

    private SPVBinary assemble() {
        assertEquals(SPV_SUCCESS, spvTextToBinary(context, MODULE, output, diagnostic));
        return SPVBinary.create(output.get(0));
    }

    private IntBuffer words(ByteOrder order) {
        SPVBinary binary = assemble();
        IntBuffer copy = stack.malloc(Integer.BYTES, (int) binary.wordCount() * Integer.BYTES)
                .order(order)
                .asIntBuffer()
                .put(binary.code())
                .flip();
        spvBinaryDestroy(binary);
        return copy;
    }
}
