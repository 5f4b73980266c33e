package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMCore.LLVMBr;
import static dev.ferrule.llvm.LLVMCore.LLVMConstantFPValueKind;
import static dev.ferrule.llvm.LLVMCore.LLVMGetNumOperands;
import static dev.ferrule.llvm.LLVMCore.LLVMIsABranchInst;
import static dev.ferrule.llvm.LLVMDebugInfo.LLVMDWARFSourceLanguageHIP;
import static dev.ferrule.llvm.LLVMDebugInfo.LLVMDWARFSourceLanguageMetal;
import static dev.ferrule.llvm.LLVMDebugInfo.LLVMDWARFSourceLanguageMips_Assembler;
import static dev.ferrule.llvm.LLVMDebugInfo.LLVMDWARFSourceLanguageMojo;
import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.llvm.internal.LLVMLibrary;

/** Makes another release of LLVM answer as the described one does, and refuses the calls where it cannot. */
final class OtherReleases {
    private static final LLVMLibrary LLVM = LLVMLibrary.INSTANCE;

    // LLVM 23 has these two opcodes in place of LLVMBr.
    private static final int UNCONDITIONAL_BRANCH = 70;
    private static final int CONDITIONAL_BRANCH = 71;

    /** LLVM 23 put a kind for byte constants here, and moved the rest up. */
    private static final int CONSTANT_BYTE_KIND = LLVMConstantFPValueKind;

    /** Equal to no constant. */
    private static final int UNLISTED_KIND = -1;

    private OtherReleases() {}

    static int describedValueKind(int kind) {
        if (kind < CONSTANT_BYTE_KIND || LLVM.release() < 23) {
            return kind;
        }
        return kind == CONSTANT_BYTE_KIND ? UNLISTED_KIND : kind - 1;
    }

    static int describedOpcode(int opcode) {
        return opcode == UNCONDITIONAL_BRANCH || opcode == CONDITIONAL_BRANCH ? LLVMBr : opcode;
    }

    /** A conditional branch had its targets as false, then true. LLVM 23 swapped them. */
    static int operandIndex(long user, int index) {
        boolean swapped = (index == 1 || index == 2)
                && LLVM.release() >= 23
                && LLVMIsABranchInst(user) != NULL
                && LLVMGetNumOperands(user) == 3;
        return swapped ? 3 - index : index;
    }

    /** Each new language went in ahead of the vendors' three. */
    static int sourceLanguage(int language) {
        int release = LLVM.release();
        if (language < LLVMDWARFSourceLanguageHIP || release >= 20) {
            return language;
        }
        int firstVendor = switch (release) {
            case 16 -> LLVMDWARFSourceLanguageHIP;
            case 17, 18 -> LLVMDWARFSourceLanguageHIP + 1;
            default -> LLVMDWARFSourceLanguageMetal;
        };
        if (language >= LLVMDWARFSourceLanguageMips_Assembler) {
            return language - LLVMDWARFSourceLanguageMips_Assembler + firstVendor;
        }
        if (release == 19 && language < firstVendor) {
            return language;
        }
        if (release >= 17 && language == LLVMDWARFSourceLanguageMojo) {
            return firstVendor - 1;
        }
        throw LLVM.cannot("use the source language " + language, "Name an older language, or use LLVM 20 or later.");
    }

    static void checkObjectPointer(boolean implicit) {
        if (!implicit && LLVM.release() < 20) {
            throw LLVM.cannot(
                    "describe an explicit object pointer", "Pass true for Implicit, or use LLVM 20 or later.");
        }
    }

    static void checkDependencies(long groups) {
        if (groups != 0 && LLVM.release() < 19) {
            throw LLVM.cannot("emit symbols with dependence groups", "It would ignore them. Use LLVM 19 or later.");
        }
    }
}
