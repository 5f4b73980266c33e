package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMAnalysis.LLVMReturnStatusAction;
import static dev.ferrule.llvm.LLVMAnalysis.LLVMVerifyModule;
import static dev.ferrule.llvm.LLVMCore.LLVMCloneModule;
import static dev.ferrule.llvm.LLVMCore.LLVMContextGetDiagnosticContext;
import static dev.ferrule.llvm.LLVMCore.LLVMDSError;
import static dev.ferrule.llvm.LLVMCore.LLVMDisposeMemoryBuffer;
import static dev.ferrule.llvm.LLVMCore.LLVMDisposeModule;
import static dev.ferrule.llvm.LLVMCore.LLVMGetDiagInfoDescription;
import static dev.ferrule.llvm.LLVMCore.LLVMGetDiagInfoSeverity;
import static dev.ferrule.llvm.LLVMCore.LLVMGetModuleContext;
import static dev.ferrule.llvm.LLVMCore.LLVMSetTarget;
import static dev.ferrule.llvm.LLVMCore.nLLVMContextGetDiagnosticHandler;
import static dev.ferrule.llvm.LLVMCore.nLLVMContextSetDiagnosticHandler;
import static dev.ferrule.llvm.LLVMTarget.LLVMDisposeTargetData;
import static dev.ferrule.llvm.LLVMTarget.LLVMSetModuleDataLayout;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMCodeGenLevelDefault;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMCodeModelJITDefault;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMCreateTargetDataLayout;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMCreateTargetMachine;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMDisposeTargetMachine;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetHostCPUFeatures;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetHostCPUName;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetTargetFromTriple;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMObjectFile;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMRelocPIC;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMTargetMachineEmitToMemoryBuffer;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static java.util.Objects.requireNonNull;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.LLVMDiagnosticHandler;
import dev.ferrule.system.MemoryStack;
import java.util.ArrayList;
import java.util.List;

/** Compiles a module to an object file for this processor, and leaves the module as it was. */
final class HostCompiler {
    private HostCompiler() {}

    /** Returns a memory buffer that the caller owns. */
    static long compile(long module, String triple) {
        // The code generator may crash on IR that is not valid.
        LLVMErrors.check(message -> LLVMVerifyModule(module, LLVMReturnStatusAction, message));
        long machine = machine(triple);
        long copy = LLVMCloneModule(module);
        long layout = LLVMCreateTargetDataLayout(machine);
        try {
            LLVMSetTarget(copy, triple);
            LLVMSetModuleDataLayout(copy, layout);
            return emit(machine, copy);
        } finally {
            LLVMDisposeTargetData(layout);
            LLVMDisposeModule(copy);
            LLVMDisposeTargetMachine(machine);
        }
    }

    private static long machine(String triple) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer target = stack.callocPointer(1);
            LLVMErrors.check(message -> LLVMGetTargetFromTriple(triple, target, message));
            return LLVMCreateTargetMachine(
                    target.get(0),
                    triple,
                    requireNonNull(LLVMGetHostCPUName()),
                    requireNonNull(LLVMGetHostCPUFeatures()),
                    LLVMCodeGenLevelDefault,
                    LLVMRelocPIC,
                    LLVMCodeModelJITDefault);
        }
    }

    private static long emit(long machine, long module) {
        long context = LLVMGetModuleContext(module);
        long ownHandler = nLLVMContextGetDiagnosticHandler(context);
        long ownHandlerData = LLVMContextGetDiagnosticContext(context);
        List<String> errors = new ArrayList<>();
        // With no handler, an error such as bad inline assembly ends the process.
        try (MemoryStack stack = stackPush();
                LLVMDiagnosticHandler handler = LLVMDiagnosticHandler.create((diagnostic, _) -> {
                    if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError) {
                        errors.add(requireNonNull(LLVMGetDiagInfoDescription(diagnostic))
                                .strip());
                    }
                })) {
            nLLVMContextSetDiagnosticHandler(context, handler.address(), NULL);
            PointerBuffer object = stack.callocPointer(1);
            LLVMErrors.check(
                    message -> LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, message, object));
            if (!errors.isEmpty()) {
                LLVMDisposeMemoryBuffer(object.get(0));
                throw new LLVMException(String.join("\n", errors));
            }
            return object.get(0);
        } finally {
            nLLVMContextSetDiagnosticHandler(context, ownHandler, ownHandlerData);
        }
    }
}
