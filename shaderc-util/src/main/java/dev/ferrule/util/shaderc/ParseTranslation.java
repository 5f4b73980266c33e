package dev.ferrule.util.shaderc;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memCopy;
import static dev.ferrule.system.MemoryUtil.memGetAddress;
import static dev.ferrule.system.MemoryUtil.memGetInt;
import static dev.ferrule.system.MemoryUtil.memPutAddress;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.SPVParsedInstruction.OPERANDS;
import static dev.ferrule.util.shaderc.SPVParsedInstruction.WORDS;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.raw.Checks;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.internal.Libraries;
import dev.ferrule.util.shaderc.internal.Release;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** One {@code spvBinaryParse} on another release. Its callback gets what the described release would have given it. */
final class ParseTranslation implements SPVParsedInstructionFnI {
    private static final String DESCRIBED = "2026.4";

    /** Each of several older releases numbers {@code spv_operand_type_t} in a way of its own. */
    private static final Release OLDEST_TRANSLATED = new Release(2025, 1);

    /** An operand's size before it got {@code fp_encoding}, its last member. */
    private static final int SHORT_OPERAND = SPVParsedOperand.FP_ENCODING;

    private static final int OP_EXT_INST_IMPORT = 11;
    private static final int OP_TYPE_FLOAT = 22;

    private final long callback;
    private final boolean shortOperands;
    private final Map<Integer, Integer> typeOfSet = new HashMap<>();
    private final Set<Integer> bfloatTypes = new HashSet<>();

    private ParseTranslation(long callback, boolean shortOperands) {
        this.callback = callback;
        this.shortOperands = shortOperands;
    }

    static boolean isNeeded(long callback) {
        return callback != NULL && !Libraries.SPIRV_TOOLS.version().equals(DESCRIBED);
    }

    static int parse(long context, long userData, long words, long count, long header, long callback, long diagnostic) {
        if (!OLDEST_TRANSLATED.isMetBy(Libraries.SPIRV_TOOLS)) {
            throw Libraries.SPIRV_TOOLS.cannot(
                    "read instructions through spvBinaryParse",
                    "Its operand types have other numbers. Use " + OLDEST_TRANSLATED + " or later.");
        }
        HandleTable.check("spv_context_t", Domain.PROCESS, Checks.required(context, "context"), "context");
        try (var _ = SpirvOutputs.diagnostic("spvBinaryParse", diagnostic);
                var translation =
                        SPVParsedInstructionFn.create(new ParseTranslation(callback, hasShortOperands(context)))) {
            return (int) Downcall.call(
                    binaryParse(), context, userData, words, count, header, translation.address(), diagnostic);
        }
    }

    /** The generated function would come back to this class. */
    private static long binaryParse() {
        return SPV.getLibrary().getFunctionAddress("spvBinaryParse");
    }

    /** Builds that call themselves 2025.3 have either size, so this looks where a second operand lies. */
    private static boolean hasShortOperands(long context) {
        boolean[] found = new boolean[1];
        try (MemoryStack stack = stackPush();
                var look = SPVParsedInstructionFn.create((_, parsed) -> {
                    long second = memGetAddress(parsed + OPERANDS) + SHORT_OPERAND;
                    found[0] = SPVParsedOperand.ntype(second) == SPV.SPV_OPERAND_TYPE_MEMORY_MODEL;
                    return SPV.SPV_SUCCESS;
                })) {
            // A header, then OpMemoryModel Logical GLSL450.
            IntBuffer module = stack.ints(0x07230203, 0x10000, 0, 1, 0, 3 << 16 | 14, 0, 1);
            Downcall.call(
                    binaryParse(), context, NULL, memAddress(module), module.remaining(), NULL, look.address(), NULL);
        }
        return found[0];
    }

    @Override
    public int invoke(long userData, long parsed) {
        try (MemoryStack stack = stackPush()) {
            long copy = stack.nmalloc(SPVParsedInstruction.ALIGNOF, SPVParsedInstruction.SIZEOF);
            memCopy(parsed, copy, SPVParsedInstruction.SIZEOF);
            renumberSet(copy);
            if (shortOperands) {
                widenOperands(copy, stack);
            }
            return (int) Downcall.call(callback, userData, copy);
        }
    }

    private void renumberSet(long instruction) {
        long words = memGetAddress(instruction + WORDS);
        if (SPVParsedInstruction.nopcode(instruction) == OP_EXT_INST_IMPORT) {
            String name = memUTF8(words + 2 * Integer.BYTES);
            typeOfSet.put(SPVParsedInstruction.nresult_id(instruction), InstructionSets.typeOf(name));
        }
        int type = SPVParsedInstruction.next_inst_type(instruction);
        if (type >= InstructionSets.FIRST_UNSTABLE) {
            int set = memGetInt(words + 3 * Integer.BYTES);
            SPVParsedInstruction.next_inst_type(instruction, typeOfSet.getOrDefault(set, type));
        }
    }

    private void widenOperands(long instruction, MemoryStack stack) {
        int count = Short.toUnsignedInt(SPVParsedInstruction.nnum_operands(instruction));
        // A third operand names an encoding, and these releases know only bfloat16.
        if (SPVParsedInstruction.nopcode(instruction) == OP_TYPE_FLOAT && count == 3) {
            bfloatTypes.add(SPVParsedInstruction.nresult_id(instruction));
        }
        boolean bfloat = bfloatTypes.contains(SPVParsedInstruction.ntype_id(instruction));
        long from = memGetAddress(instruction + OPERANDS);
        long to = stack.ncalloc(SPVParsedOperand.ALIGNOF, count, SPVParsedOperand.SIZEOF);
        memPutAddress(instruction + OPERANDS, to);
        for (int i = 0; i < count; i++, from += SHORT_OPERAND, to += SPVParsedOperand.SIZEOF) {
            memCopy(from, to, SHORT_OPERAND);
            if (bfloat && SPVParsedOperand.nnumber_kind(to) == SPV.SPV_NUMBER_FLOATING) {
                SPVParsedOperand.nfp_encoding(to, SPV.SPV_FP_ENCODING_BFLOAT16);
            }
        }
    }
}
