package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.llvm.LLVMError.*;
import static dev.ferrule.llvm.LLVMIRReader.*;
import static dev.ferrule.llvm.LLVMLLJIT.*;
import static dev.ferrule.llvm.LLVMOrc.*;
import static dev.ferrule.llvm.LLVMTarget.*;
import static dev.ferrule.llvm.Refusals.assertRefused;
import static dev.ferrule.system.MemoryUtil.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.internal.LLVMLibrary;
import dev.ferrule.llvm.util.LLVMErrors;
import dev.ferrule.system.MemoryStack;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OrcOwnershipTest {
    private final MemoryStack stack = MemoryStack.stackPush();
    private final PointerBuffer out = stack.callocPointer(1);
    private long jit;
    private long library;

    @BeforeEach
    void createJit() {
        LLVMInitializeNativeTarget();
        LLVMInitializeNativeAsmPrinter();
        LLVMErrors.check(LLVMOrcCreateLLJIT(out, NULL));
        jit = out.get(0);
        library = LLVMOrcLLJITGetMainJITDylib(jit);
    }

    @AfterEach
    void dispose() {
        LLVMErrors.check(LLVMOrcDisposeLLJIT(jit));
        stack.close();
    }

    @Test
    void aJitConsumesItsBuildersAndOwnsItsParts() {
        LLVMErrors.check(LLVMOrcJITTargetMachineBuilderDetectHost(out));
        long machineBuilder = out.get(0);
        long builder = LLVMOrcCreateLLJITBuilder();
        LLVMOrcLLJITBuilderSetJITTargetMachineBuilder(builder, machineBuilder);
        assertRefused("SetJITTargetMachineBuilder", () -> LLVMOrcDisposeJITTargetMachineBuilder(machineBuilder));
        LLVMErrors.check(LLVMOrcCreateLLJIT(out, builder));
        long other = out.get(0);
        assertRefused("LLVMOrcCreateLLJIT", () -> LLVMOrcDisposeLLJITBuilder(builder));
        assertRefused("only lent", () -> LLVMOrcDisposeObjectLayer(LLVMOrcLLJITGetObjLinkingLayer(other)));

        long extra = LLVMOrcExecutionSessionCreateBareJITDylib(LLVMOrcLLJITGetExecutionSession(other), "extra");
        LLVMErrors.check(LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess(out, (byte) 0, null, NULL));
        LLVMOrcJITDylibAddGenerator(extra, out.get(0));
        assertRefused("LLVMOrcJITDylibAddGenerator", () -> LLVMOrcDisposeDefinitionGenerator(out.get(0)));
        LLVMErrors.check(LLVMOrcDisposeLLJIT(other));
        assertRefused("LLVMOrcDisposeLLJIT", () -> LLVMOrcJITDylibClear(extra));
    }

    @Test
    void whatAJitHasConsumedIsAliveAgainInItsTransforms() {
        assumeTrue(LLVMLibrary.INSTANCE.release() >= 21, "older releases cannot wrap a context");
        List<String> seen = new ArrayList<>();
        LLVMOrcIRTransformLayerSetTransform(
                LLVMOrcLLJITGetIRTransformLayer(jit),
                (_, module, _) -> LLVMOrcThreadSafeModuleWithModuleDo(
                        memGetAddress(module),
                        (_, inner) -> {
                            seen.add(LLVMGetValueName2(LLVMGetFirstFunction(inner)));
                            return LLVMErrorSuccess;
                        },
                        NULL),
                NULL);
        LLVMOrcObjectTransformLayerSetTransform(
                LLVMOrcLLJITGetObjTransformLayer(jit),
                (_, object) -> {
                    long old = memGetAddress(object);
                    memPutAddress(object, LLVMCreateMemoryBufferWithMemoryRangeCopy(LLVMGetBufferStart(old), "copy"));
                    LLVMDisposeMemoryBuffer(old);
                    seen.add("object");
                    return LLVMErrorSuccess;
                },
                NULL);

        for (int i = 0; i < 5; i++) {
            long context = LLVMContextCreate();
            long text = LLVMCreateMemoryBufferWithMemoryRangeCopy(
                    stack.UTF8("define void @f" + i + "() { ret void }", false), "test");
            LLVMErrors.check(message -> LLVMParseIRInContext(context, text, out, message));
            long module = out.get(0);
            long safeContext = LLVMOrcCreateNewThreadSafeContextFromLLVMContext(context);
            long safeModule = LLVMOrcCreateNewThreadSafeModule(module, safeContext);
            LLVMOrcDisposeThreadSafeContext(safeContext);
            assertNotEquals(NULL, LLVMInt32TypeInContext(context));
            assertRefused("ORC frees it", () -> LLVMContextDispose(context));
            assertRefused("LLVMOrcCreateNewThreadSafeModule", () -> LLVMDisposeModule(module));
            LLVMErrors.check(LLVMOrcLLJITAddLLVMIRModule(jit, library, safeModule));
            assertRefused("LLVMOrcLLJITAddLLVMIRModule", () -> LLVMOrcDisposeThreadSafeModule(safeModule));

            seen.clear();
            LLVMErrors.check(LLVMOrcLLJITLookup(jit, stack.callocLong(1), "f" + i));
            assertEquals(List.of("f" + i, "object"), seen);
            LLVMContextDispose(LLVMContextCreate());
        }
    }

    @Test
    void aUnitIsConsumedOnlyIfItIsDefined() {
        long first = absolute("twin");
        LLVMErrors.check(LLVMOrcJITDylibDefine(library, first));
        assertRefused("LLVMOrcJITDylibDefine", () -> LLVMOrcDisposeMaterializationUnit(first));

        long second = absolute("twin");
        long duplicate = LLVMOrcJITDylibDefine(library, second);
        assertNotEquals(LLVMErrorSuccess, duplicate);
        LLVMConsumeError(duplicate);
        LLVMOrcDisposeMaterializationUnit(second);
    }

    @Test
    void aUnitsLambdasOutliveItsHandleAndOwnTheResponsibility() {
        List<Integer> counts = new ArrayList<>();
        LLVMOrcCSymbolFlagsMapPair.Buffer symbols =
                LLVMOrcCSymbolFlagsMapPair.calloc(1, stack).Name(LLVMOrcLLJITMangleAndIntern(jit, "lazy"));
        symbols.Flags().GenericFlags((byte) LLVMJITSymbolGenericFlagsExported);
        long unit = LLVMOrcCreateCustomMaterializationUnit(
                "unit",
                NULL,
                symbols,
                NULL,
                (_, responsibility) -> {
                    PointerBuffer requested = LLVMOrcMaterializationResponsibilityGetRequestedSymbols(responsibility);
                    counts.add(requested.remaining());
                    LLVMOrcDisposeSymbols(requested);
                    LLVMOrcMaterializationResponsibilityFailMaterialization(responsibility);
                    LLVMOrcDisposeMaterializationResponsibility(responsibility);
                    assertRefused("LLVMOrcDisposeSymbols", () -> requested.get(0));
                    assertRefused("dead", () -> LLVMOrcDisposeMaterializationResponsibility(responsibility));
                },
                (_, _, _) -> {},
                _ -> {});
        LLVMErrors.check(LLVMOrcJITDylibDefine(library, unit));

        LongBuffer address = stack.callocLong(1);
        LLVMConsumeError(LLVMOrcLLJITLookup(jit, address, "lazy"));
        assertEquals(List.of(1), counts);
    }

    private long absolute(String name) {
        LLVMOrcCSymbolMapPair.Buffer symbols =
                LLVMOrcCSymbolMapPair.calloc(1, stack).Name(LLVMOrcLLJITMangleAndIntern(jit, name));
        symbols.Sym().Address(1);
        return LLVMOrcAbsoluteSymbols(symbols);
    }
}
