package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memAllocInt;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;
import static dev.ferrule.util.shaderc.SPV.SPV_SUCCESS;
import static dev.ferrule.util.shaderc.SPV.spvBinaryDestroy;
import static dev.ferrule.util.shaderc.SPV.spvBinaryParse;
import static dev.ferrule.util.shaderc.SPV.spvBinaryToText;
import static dev.ferrule.util.shaderc.SPV.spvContextCreate;
import static dev.ferrule.util.shaderc.SPV.spvContextDestroy;
import static dev.ferrule.util.shaderc.SPV.spvDiagnosticDestroy;
import static dev.ferrule.util.shaderc.SPV.spvOpcodeString;
import static dev.ferrule.util.shaderc.SPV.spvTextDestroy;
import static dev.ferrule.util.shaderc.SPV.spvTextToBinaryWithOptions;
import static dev.ferrule.util.shaderc.SPV.spvValidateBinary;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.SPV;
import dev.ferrule.util.shaderc.SPVBinary;
import dev.ferrule.util.shaderc.SPVDiagnostic;
import dev.ferrule.util.shaderc.SPVParsedInstruction;
import dev.ferrule.util.shaderc.SPVParsedInstructionFn;
import dev.ferrule.util.shaderc.SPVParsedOperand;
import dev.ferrule.util.shaderc.SPVText;
import dev.ferrule.util.shaderc.internal.Libraries;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** An {@code spv_context} for one job, with a stack frame for its arguments. Diagnostics become exceptions. */
final class SpirvContext implements AutoCloseable {
    private final long context;
    private final MemoryStack stack;
    private final PointerBuffer output;
    private final PointerBuffer diagnostic;

    SpirvContext(int environment) {
        context = spvContextCreate(environment);
        if (context == NULL) {
            throw new IllegalArgumentException(
                    environment + " is no target environment of SPIRV-Tools " + Libraries.SPIRV_TOOLS.version()
                            + ". Pass a constant that this release has, such as SPV.SPV_ENV_VULKAN_1_3.");
        }
        stack = MemoryStack.stackPush();
        output = stack.callocPointer(1);
        diagnostic = stack.callocPointer(1);
    }

    int[] assemble(String text) {
        int options = SPV.SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS;
        ByteBuffer bytes = memUTF8(text, false);
        try {
            check(spvTextToBinaryWithOptions(context, bytes, options, output, diagnostic), "Cannot assemble the text");
        } finally {
            memFree(bytes);
        }
        return takeWords(output);
    }

    String disassemble(int[] words, String subject) {
        int options = SPV.SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV.SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
        int result = offHeap(words, code -> spvBinaryToText(context, code, options, output, diagnostic));
        check(result, subject + " is malformed");
        SPVText text = SPVText.create(output.get(0));
        try {
            return text.strString();
        } finally {
            spvTextDestroy(text);
        }
    }

    void validate(int[] words, String subject) {
        check(offHeap(words, code -> spvValidateBinary(context, code, diagnostic)), subject + " is not valid");
    }

    List<SpirvInstruction> parse(int[] words, String subject) {
        List<SpirvInstruction> instructions = new ArrayList<>();
        Map<Integer, String> names = new HashMap<>();
        try (SPVParsedInstructionFn copy = SPVParsedInstructionFn.create((_, address) -> {
            SPVParsedInstruction parsed = SPVParsedInstruction.create(address);
            int offset = nextOffset(instructions, words);
            int opcode = Short.toUnsignedInt(parsed.opcode());
            List<SpirvOperand> operands = new ArrayList<>();
            SPVParsedOperand.Buffer parsedOperands = parsed.operands();
            if (parsedOperands != null) {
                for (SPVParsedOperand operand : parsedOperands) {
                    operands.add(new SpirvOperand(operand, words, offset));
                }
            }
            String name = names.computeIfAbsent(opcode, _ -> "Op" + spvOpcodeString(opcode));
            instructions.add(
                    new SpirvInstruction(offset, opcode, name, parsed.type_id(), parsed.result_id(), operands));
            return SPV_SUCCESS;
        })) {
            int result = offHeap(words, code -> spvBinaryParse(context, NULL, code, null, copy, diagnostic));
            check(result, subject + " is malformed");
        }
        return instructions;
    }

    private static int nextOffset(List<SpirvInstruction> before, int[] words) {
        if (before.isEmpty()) {
            return SpirvBinaryFormat.HEADER_WORDS;
        }
        int last = before.getLast().offset();
        return last + SpirvBinaryFormat.wordCount(words[last]);
    }

    /** Makes a call with a native copy of the words, and returns its {@code spv_result_t}. */
    static int offHeap(int[] words, ToIntFunction<IntBuffer> call) {
        IntBuffer code = memAllocInt(words.length);
        try {
            return call.applyAsInt(code.put(0, words));
        } finally {
            memFree(code);
        }
    }

    /** Copies the {@code spv_binary} that a call returned, and destroys it. */
    static int[] takeWords(PointerBuffer output) {
        SPVBinary binary = SPVBinary.create(output.get(0));
        try {
            int[] words = new int[Math.toIntExact(binary.wordCount())];
            binary.code().get(words);
            return words;
        } finally {
            spvBinaryDestroy(binary);
        }
    }

    private void check(int result, String verdict) {
        if (result == SPV_SUCCESS) {
            return;
        }
        SPVDiagnostic problem = SPVDiagnostic.createSafe(diagnostic.get(0));
        if (problem == null) {
            throw new SpirvException(result, verdict + ": SPIRV-Tools gave the result " + result + " and no reason.");
        }
        String place = problem.isTextSource()
                ? " at line " + (problem.position$().line() + 1) + ", column "
                        + (problem.position$().column() + 1)
                : "";
        throw new SpirvException(
                result, verdict + place + ": " + problem.errorString().strip());
    }

    @Override
    public void close() {
        // A warning leaves a diagnostic behind even when the call succeeds.
        spvDiagnosticDestroy(SPVDiagnostic.createSafe(diagnostic.get(0)));
        stack.pop();
        spvContextDestroy(context);
    }
}
