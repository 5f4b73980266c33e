package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.system.MemoryUtil.memUTF8Safe;
import static dev.ferrule.util.shaderc.SPV.SPV_MSG_ERROR;
import static dev.ferrule.util.shaderc.SPV.SPV_SUCCESS;
import static dev.ferrule.util.shaderc.SPV.spvOptimizerOptionsCreate;
import static dev.ferrule.util.shaderc.SPV.spvOptimizerOptionsDestroy;
import static dev.ferrule.util.shaderc.SPV.spvOptimizerOptionsSetRunValidator;
import static dev.ferrule.util.shaderc.SPVOptimizer.spvOptimizerCreate;
import static dev.ferrule.util.shaderc.SPVOptimizer.spvOptimizerDestroy;
import static dev.ferrule.util.shaderc.SPVOptimizer.spvOptimizerRegisterPassFromFlag;
import static dev.ferrule.util.shaderc.SPVOptimizer.spvOptimizerRun;
import static dev.ferrule.util.shaderc.SPVOptimizer.spvOptimizerSetMessageConsumer;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.util.shaderc.SPVMessageConsumer;
import java.util.List;
import java.util.StringJoiner;

/** One run of the optimiser over a module that has already been validated. */
final class SpirvOptimization {
    private SpirvOptimization() {}

    static int[] run(int[] words, int environment, List<String> flags, String subject) {
        StringJoiner errors = new StringJoiner(" ");
        long optimizer = spvOptimizerCreate(environment);
        long options = spvOptimizerOptionsCreate();
        try (MemoryStack stack = MemoryStack.stackPush();
                SPVMessageConsumer onMessage = SPVMessageConsumer.create((level, _, _, message) -> {
                    if (level <= SPV_MSG_ERROR) {
                        errors.add(String.valueOf(memUTF8Safe(message)).strip());
                    }
                })) {
            spvOptimizerSetMessageConsumer(optimizer, onMessage);
            spvOptimizerOptionsSetRunValidator(options, false);
            for (String flag : flags) {
                if (!spvOptimizerRegisterPassFromFlag(optimizer, flag)) {
                    throw new IllegalArgumentException("The optimiser refuses the flag " + flag + ": " + errors);
                }
            }
            PointerBuffer output = stack.callocPointer(1);
            int result = SpirvContext.offHeap(words, code -> spvOptimizerRun(optimizer, code, output, options));
            if (result != SPV_SUCCESS) {
                throw new SpirvException(result, subject + " cannot be optimised: " + errors);
            }
            return SpirvContext.takeWords(output);
        } finally {
            spvOptimizerOptionsDestroy(options);
            spvOptimizerDestroy(optimizer);
        }
    }
}
