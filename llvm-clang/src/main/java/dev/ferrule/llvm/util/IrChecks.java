package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetTargetFromTriple;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetTargetName;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static java.util.Objects.requireNonNull;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses IR that LLVM's verifier accepts, but that its parser or this machine's code generator cannot take. */
final class IrChecks {
    static final int MOST_NESTING = 10_000;
    static final int MOST_INSTRUCTIONS = 1_000_000;

    private static final Pattern TARGET_INTRINSIC = Pattern.compile(
            "llvm\\.(aarch64|amdgcn|arm|bpf|dx|hexagon|loongarch|mips|nvvm|ppc|r600|riscv|s390|spv|ve|wasm|x86|xcore)\\.");

    private IrChecks() {}

    static void checkNesting(String ir) {
        int depth = 0;
        boolean quoted = false;
        boolean comment = false;
        for (int i = 0; i < ir.length(); i++) {
            char next = ir.charAt(i);
            if (comment) {
                comment = next != '\n' && next != '\r';
            } else if (quoted || next == '"') {
                quoted ^= next == '"';
            } else {
                switch (next) {
                    case ';' -> comment = true;
                    case '(', '[', '{', '<' -> depth++;
                    case ')', ']', '}', '>' -> depth = Math.max(0, depth - 1);
                    default -> {}
                }
            }
            if (depth > MOST_NESTING) {
                throw new LLVMException(
                        "The IR nests brackets more than " + MOST_NESTING + " deep, which could overflow"
                                + " LLVM's stack. Give inner types and metadata names, and turn constants into instructions.");
            }
        }
    }

    /** Returns the number of instructions in the longest function, or refuses it. */
    static int longestFunction(long module) {
        int longest = 0;
        for (long function = LLVMGetFirstFunction(module); function != NULL; function = LLVMGetNextFunction(function)) {
            int count = 0;
            for (long block = LLVMGetFirstBasicBlock(function); block != NULL; block = LLVMGetNextBasicBlock(block)) {
                for (long step = LLVMGetFirstInstruction(block); step != NULL; step = LLVMGetNextInstruction(step)) {
                    count++;
                }
            }
            if (count > MOST_INSTRUCTIONS) {
                throw new LLVMException("The function " + LLVMGetValueName2(function) + " has more than "
                        + MOST_INSTRUCTIONS + " instructions, which could overflow LLVM's stack. Split it.");
            }
            longest = Math.max(longest, count);
        }
        return longest;
    }

    static void checkProcessor(long module, String hostTriple) {
        String host = targetName(hostTriple);
        String triple = requireNonNull(LLVMGetTarget(module));
        if (!triple.isEmpty()
                && !triple.startsWith("unknown")
                && !targetName(triple).equals(host)) {
            throw foreign("has the target triple " + triple, hostTriple);
        }
        for (long function = LLVMGetFirstFunction(module); function != NULL; function = LLVMGetNextFunction(function)) {
            String name = requireNonNull(LLVMGetValueName2(function));
            Matcher intrinsic = TARGET_INTRINSIC.matcher(name);
            if (intrinsic.lookingAt() && !host.startsWith(intrinsic.group(1)) && LLVMGetFirstUse(function) != NULL) {
                throw foreign("calls " + name, hostTriple);
            }
        }
    }

    /** Empty for a target that is not registered, which this machine's always is. */
    private static String targetName(String triple) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer target = stack.callocPointer(1);
            return LLVMGetTargetFromTriple(triple, target, null)
                    ? ""
                    : requireNonNull(LLVMGetTargetName(target.get(0)));
        }
    }

    private static LLVMException foreign(String sign, String hostTriple) {
        return new LLVMException("The module is for another processor: it " + sign + ". Compile it for " + hostTriple
                + ", or write IR that names no target.");
    }
}
