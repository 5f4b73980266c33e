package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.llvm.LLVMTarget.LLVMDisposeTargetData;
import static dev.ferrule.llvm.LLVMTarget.LLVMSetModuleDataLayout;
import static dev.ferrule.llvm.LLVMTargetMachine.*;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static java.util.Objects.requireNonNull;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.llvm.LLVMDiagnosticHandler;
import dev.ferrule.llvm.internal.FatalErrors;
import dev.ferrule.system.MemoryStack;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;

/** Compiles IR to an object file for this processor, in a context of its own that a fatal error can leave behind. */
final class HostCompiler {
    private static final long STACK_BYTES_PER_INSTRUCTION = 768;

    /** A memory buffer that the caller owns, and the functions that it exports. */
    record Output(long object, Map<String, LongFunction<MethodHandle>> signatures) {}

    private final String triple;
    private final List<String> errors = new ArrayList<>();

    private HostCompiler(String triple) {
        this.triple = triple;
    }

    static Output compile(long module, String triple) {
        return new HostCompiler(triple)
                .run(IrChecks.longestFunction(module), context -> IrReader.copy(module, context));
    }

    static Output compile(String ir, String triple) {
        IrChecks.checkNesting(ir);
        // An instruction that has operands takes more than eight characters.
        return new HostCompiler(triple).run(ir.length() / 8, context -> {
            long module = IrReader.parse(ir, context);
            var _ = IrChecks.longestFunction(module);
            return module;
        });
    }

    private Output run(int instructions, LongUnaryOperator read) {
        // With no handler, an error such as bad inline assembly ends the process.
        try (LLVMDiagnosticHandler handler = LLVMDiagnosticHandler.create((diagnostic, _) -> note(diagnostic))) {
            return FatalErrors.catching(
                    DeepStack.UNCOUNTED_BYTES + instructions * STACK_BYTES_PER_INSTRUCTION,
                    reason -> new LLVMException("LLVM cannot compile the module for " + triple + ": " + reason),
                    () -> compileInNewContext(read, handler));
        }
    }

    private void note(long diagnostic) {
        if (LLVMGetDiagInfoSeverity(diagnostic) == LLVMDSError) {
            errors.add(requireNonNull(LLVMGetDiagInfoDescription(diagnostic)).strip());
        }
    }

    private Output compileInNewContext(LongUnaryOperator read, LLVMDiagnosticHandler handler) {
        long context = LLVMContextCreate();
        try {
            LLVMContextSetDiagnosticHandler(context, handler, NULL);
            long module = read.applyAsLong(context);
            IrChecks.checkProcessor(module, triple);
            // Read first, since the code generator changes the module.
            Map<String, LongFunction<MethodHandle>> signatures = exports(module);
            return new Output(emit(module), signatures);
        } finally {
            // This frees the module too.
            LLVMContextDispose(context);
        }
    }

    private static Map<String, LongFunction<MethodHandle>> exports(long module) {
        Map<String, LongFunction<MethodHandle>> signatures = new HashMap<>();
        for (long function = LLVMGetFirstFunction(module); function != NULL; function = LLVMGetNextFunction(function)) {
            int linkage = LLVMGetLinkage(function);
            if (!LLVMIsDeclaration(function) && linkage != LLVMInternalLinkage && linkage != LLVMPrivateLinkage) {
                signatures.put(LLVMGetValueName2(function), JitSignature.of(function));
            }
        }
        return signatures;
    }

    private long emit(long module) {
        long machine = machine();
        long layout = LLVMCreateTargetDataLayout(machine);
        try (MemoryStack stack = stackPush()) {
            LLVMSetTarget(module, triple);
            LLVMSetModuleDataLayout(module, layout);
            PointerBuffer object = stack.callocPointer(1);
            LLVMErrors.check(
                    message -> LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, message, object));
            if (!errors.isEmpty()) {
                LLVMDisposeMemoryBuffer(object.get(0));
                throw new LLVMException(String.join("\n", errors));
            }
            return object.get(0);
        } finally {
            LLVMDisposeTargetData(layout);
            LLVMDisposeTargetMachine(machine);
        }
    }

    private long machine() {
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
}
