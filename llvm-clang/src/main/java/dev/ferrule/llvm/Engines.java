package dev.ferrule.llvm;

import static dev.ferrule.internal.memory.Domain.PROCESS;

import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.internal.memory.HandleTable;

/** What an execution engine takes and gives back, where a rule cannot say it. */
final class Engines {
    private Engines() {}

    /** The engine is NULL if it could not be made. */
    static void adoptMemoryManager(long options, long sizeOfOptions, long engine) {
        if (sizeOfOptions == LLVMMCJITCompilerOptions.SIZEOF) {
            Ownership.adopt(
                    HandleTable.find("LLVMMCJITMemoryManagerRef", PROCESS, LLVMMCJITCompilerOptions.nMCJMM(options)),
                    HandleTable.find("LLVMExecutionEngineRef", PROCESS, engine),
                    "LLVMCreateMCJITCompilerForModule");
        }
    }

    static void giveBack(long module) {
        Ownership.takeBack(HandleTable.find("LLVMModuleRef", PROCESS, module), "LLVMRemoveModule");
    }
}
