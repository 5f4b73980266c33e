package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMAnalysis.*;
import static dev.ferrule.llvm.LLVMBitReader.*;
import static dev.ferrule.llvm.LLVMBitWriter.*;
import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.llvm.LLVMError.*;
import static dev.ferrule.llvm.LLVMExecutionEngine.*;
import static dev.ferrule.llvm.LLVMIRReader.*;
import static dev.ferrule.llvm.LLVMLTO.*;
import static dev.ferrule.llvm.LLVMLinker.*;
import static dev.ferrule.llvm.LLVMObject.*;
import static dev.ferrule.llvm.LLVMRemarks.*;
import static dev.ferrule.llvm.LLVMTarget.*;
import static dev.ferrule.llvm.LLVMTargetMachine.*;
import static dev.ferrule.llvm.LLVMTransforms.*;
import static dev.ferrule.llvm.Refusals.assertRefused;
import static dev.ferrule.system.MemoryUtil.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.util.LLVMErrors;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LLVMOwnershipTest {
    private static final String ONE = "define i32 @one() { ret i32 1 }";

    private final MemoryStack stack = MemoryStack.stackPush();
    private final PointerBuffer out = stack.callocPointer(1);
    private final long context = LLVMContextCreate();

    @BeforeAll
    static void registerTarget() {
        LLVMInitializeNativeTarget();
        LLVMInitializeNativeAsmPrinter();
    }

    @AfterEach
    void dispose() {
        LLVMContextDispose(context);
        stack.close();
    }

    @Test
    void aContextFreesItsModulesAndLeavesItsBuildersToBeDisposedOf() {
        long other = LLVMContextCreate();
        long module = LLVMModuleCreateWithNameInContext("m", other);
        long clone = LLVMCloneModule(module);
        long builder = LLVMCreateBuilderInContext(other);
        LLVMContextDispose(other);

        assertRefused("LLVMContextDispose", () -> LLVMDisposeModule(module));
        assertRefused("LLVMContextDispose", () -> LLVMGetFirstFunction(clone));
        assertRefused("LLVMContextDispose", () -> LLVMBuildRetVoid(builder));
        assertRefused("LLVMContextDispose", () -> LLVMContextDispose(other));
        LLVMDisposeBuilder(builder);
        assertRefused("LLVMDisposeBuilder", () -> LLVMDisposeBuilder(builder));
    }

    @Test
    void whatIsOnlyLentCannotBeDisposedOf() {
        long module = LLVMModuleCreateWithName("m");
        long layout = LLVMGetModuleDataLayout(module);

        assertRefused("LLVMGetGlobalContext", () -> LLVMContextDispose(LLVMGetModuleContext(module)));
        assertRefused("LLVMGetModuleDataLayout", () -> LLVMDisposeTargetData(layout));
        assertEquals(8, LLVMPointerSize(layout));
        LLVMDisposeModuleProvider(LLVMCreateModuleProviderForExistingModule(module));
        assertRefused("LLVMDisposeModuleProvider", () -> LLVMPointerSize(layout));
        LLVMDisposeTargetData(LLVMCreateTargetData(""));
    }

    @Test
    void linkingConsumesOnlyTheSource() {
        long program = parse("", context);
        long part = parse(ONE, context);

        assertFalse(LLVMLinkModules2(program, part));
        assertRefused("LLVMLinkModules2", () -> LLVMDisposeModule(part));
        assertNotEquals(NULL, LLVMGetNamedFunction(program, "one"));
    }

    @Test
    void anEngineOwnsItsModuleUntilThatIsRemoved() {
        long kept = parse(ONE, context);
        long removed = parse("", context);
        long engine = engine(kept);
        LLVMAddModule(engine, removed);

        assertNotEquals(NULL, LLVMGetNamedFunction(kept, "one"));
        assertRefused("LLVMCreateMCJITCompilerForModule", () -> LLVMDisposeModule(kept));
        assertRefused("LLVMAddModule", () -> LLVMLinkModules2(kept, removed));
        assertRefused("only lent", () -> LLVMDisposeTargetMachine(LLVMGetExecutionEngineTargetMachine(engine)));
        LLVMErrors.check(message -> LLVMRemoveModule(engine, removed, out, message));
        LLVMDisposeExecutionEngine(engine);
        assertRefused("LLVMDisposeExecutionEngine", () -> LLVMGetFirstFunction(kept));
        LLVMDisposeModule(removed);
    }

    @Test
    void anEngineOutlivesAContextOnlyWithoutItsModules() {
        long other = LLVMContextCreate();
        long robbed = engine(parse(ONE, other));
        long removed = parse(ONE, other);
        long emptied = engine(removed);
        LLVMErrors.check(message -> LLVMRemoveModule(emptied, removed, out, message));
        LLVMContextDispose(other);

        assertRefused("LLVMContextDispose", () -> LLVMDisposeExecutionEngine(robbed));
        assertRefused("LLVMContextDispose", () -> LLVMGetFunctionAddress(robbed, "one"));
        LLVMDisposeExecutionEngine(emptied);
    }

    @Test
    void anEngineThatCannotBeMadeStillConsumesItsModule() {
        long module = parse("target triple = \"nonsense\"", context);
        PointerBuffer message = stack.callocPointer(1);

        assertTrue(LLVMCreateJITCompilerForModule(out, module, 0, message));
        assertRefused("LLVMCreateJITCompilerForModule", () -> LLVMDisposeModule(module));
        nLLVMDisposeMessage(message.get(0));
        assertRefused("LLVMDisposeMessage", () -> nLLVMDisposeMessage(message.get(0)));
    }

    @Test
    void eachReaderTreatsItsBufferInItsOwnWay() {
        long text = copy(ONE);
        LLVMErrors.check(message -> LLVMParseIRInContext(context, text, out, message));
        assertRefused("LLVMParseIRInContext", () -> LLVMDisposeMemoryBuffer(text));

        long bitcode = LLVMWriteBitcodeToMemoryBuffer(out.get(0));
        ByteBuffer bytes = LLVMGetBufferStart(bitcode);
        assertFalse(LLVMParseBitcodeInContext2(context, bitcode, out));
        assertFalse(LLVMGetBitcodeModuleInContext2(context, bitcode, out));
        assertRefused("LLVMGetBitcodeModuleInContext2", () -> LLVMDisposeMemoryBuffer(bitcode));
        assertEquals('B', bytes.get(0));
        assertThrows(IllegalStateException.class, () -> memFree(bytes));
        LLVMDisposeModule(out.get(0));
        assertThrows(IllegalStateException.class, () -> bytes.get(0));

        long garbage = copy("garbage");
        PointerBuffer message = stack.callocPointer(1);
        assertTrue(LLVMGetBitcodeModuleInContext(context, garbage, out, message));
        nLLVMDisposeMessage(message.get(0));
        LLVMDisposeMemoryBuffer(garbage);
    }

    @Test
    void textNeedsItsTerminator() {
        ByteBuffer cut = stack.UTF8(ONE + "garbage").limit(ONE.length());
        assertThrows(IllegalArgumentException.class, () -> LLVMCreateMemoryBufferWithMemoryRange(cut, "a", true));
        long unterminated = LLVMCreateMemoryBufferWithMemoryRange(cut, "a", false);
        assertThrows(
                IllegalArgumentException.class,
                () -> LLVMParseIRInContext(context, unterminated, out, stack.callocPointer(1)));
        LLVMDisposeMemoryBuffer(unterminated);

        long view = LLVMCreateMemoryBufferWithMemoryRange(memByteBufferNT1(memAddress(stack.UTF8(ONE))), "a", true);
        assertFalse(LLVMParseIRInContext(context, view, out, stack.callocPointer(1)));
    }

    @Test
    void aRangeOutlastsAFreeButNotAPop() {
        ByteBuffer text = memUTF8(ONE);
        long freed = LLVMCreateMemoryBufferWithMemoryRange(text.limit(ONE.length()), "a", true);
        memFree(text);
        assertFalse(LLVMParseIRInContext(context, freed, out, stack.callocPointer(1)));

        long popped;
        try (MemoryStack frame = MemoryStack.stackPush()) {
            popped = LLVMCreateMemoryBufferWithMemoryRange(frame.UTF8(ONE).limit(ONE.length()), "a", true);
        }
        assertRefused("InputData", () -> LLVMParseIRInContext(context, popped, out, stack.callocPointer(1)));
        assertRefused("InputData", () -> LLVMCreateObjectFile(popped));
        LLVMDisposeMemoryBuffer(popped);
    }

    @Test
    void theAliasPipelineOutlastsItsArgument() {
        long options = LLVMCreatePassBuilderOptions();
        ByteBuffer pipeline = stack.UTF8("basic-aa");
        LLVMPassBuilderOptionsSetAAPipeline(options, pipeline);
        pipeline.put(0, (byte) 'x');
        assertEquals(LLVMErrorSuccess, LLVMRunPasses(parse(ONE, context), "gvn", NULL, options));

        LLVMPassBuilderOptionsSetAAPipeline(options, "absent-aa");
        ByteBuffer message = LLVMGetErrorMessage(LLVMRunPasses(parse(ONE, context), "gvn", NULL, options));
        assertTrue(memUTF8(message).contains("absent-aa"));
        LLVMDisposeErrorMessage(message);
        LLVMDisposePassBuilderOptions(options);
    }

    @Test
    void anErrorIsConsumedOnceAndItsMessageDies() {
        long error = LLVMCreateStringError("bad");
        ByteBuffer message = LLVMGetErrorMessage(error);

        assertRefused("LLVMGetErrorMessage", () -> LLVMConsumeError(error));
        LLVMDisposeErrorMessage(message);
        assertThrows(IllegalStateException.class, () -> message.get(0));
        assertThrows(IllegalStateException.class, () -> LLVMDisposeErrorMessage(message));
    }

    @Test
    void aMessageFromACallThatSucceedsMayReuseAnAddress() {
        long module = parse(ONE, context);
        for (int i = 0; i < 20; i++) {
            nLLVMDisposeMessage(nLLVMCreateMessage(memAddress(stack.UTF8(""))));
            assertFalse(LLVMVerifyModule(module, LLVMReturnStatusAction, out));
            nLLVMDisposeMessage(out.get(0));
        }
    }

    @Test
    void anIteratorNeedsItsBinaryAndThatItsBuffer() {
        long module = parse("declare i32 @f()  define i32 @g() { %n = call i32 @f()  ret i32 %n }", context);
        long machine = hostMachine(module);
        LLVMErrors.check(message -> LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, message, out));
        LLVMDisposeTargetMachine(machine);
        long binary = LLVMCreateBinary(out.get(0), NULL, stack.callocPointer(1));
        long sections = LLVMObjectFileCopySectionIterator(binary);
        long relocations = LLVMGetRelocations(sections);
        while (LLVMIsRelocationIteratorAtEnd(sections, relocations)) {
            LLVMDisposeRelocationIterator(relocations);
            LLVMMoveToNextSection(sections);
            relocations = LLVMGetRelocations(sections);
        }
        long relocation = relocations;
        ByteBuffer contents = LLVMGetSectionContents(sections, LLVMGetSectionSize(sections));
        byte first = contents.get(0);
        LLVMDisposeSectionIterator(sections);
        assertNotEquals(0, LLVMGetRelocationOffset(relocation));
        assertEquals(first, contents.get(0));

        LLVMDisposeMemoryBuffer(out.get(0));
        assertThrows(IllegalStateException.class, () -> contents.get(0));
        assertRefused("LLVMDisposeMemoryBuffer", () -> LLVMGetRelocationOffset(relocation));
        assertRefused("LLVMDisposeMemoryBuffer", () -> LLVMObjectFileCopySymbolIterator(binary));
        LLVMDisposeBinary(binary);
        LLVMDisposeRelocationIterator(relocation);
    }

    @Test
    void theStringsOfARemarkDieWithIt() {
        long parser = LLVMRemarkParserCreateYAML(
                stack.UTF8("--- !Missed\nPass: inline\nName: Big\nFunction: f\n...\n", false));
        long remark = LLVMRemarkParserGetNext(parser);
        long pass = LLVMRemarkEntryGetPassName(remark);

        assertEquals("inline", LLVMRemarkStringGetData(pass));
        LLVMRemarkEntryDispose(remark);
        assertRefused("LLVMRemarkEntryDispose", () -> LLVMRemarkStringGetData(pass));
        LLVMRemarkParserDispose(parser);
    }

    @Test
    void ltoConsumesTheModuleThatItIsSetAndLendsItsObjects() {
        long module = parse(ONE, context);
        long machine = hostMachine(module);
        long layout = LLVMCreateTargetDataLayout(machine);
        LLVMSetModuleDataLayout(module, layout);
        LLVMDisposeTargetData(layout);
        LLVMDisposeTargetMachine(machine);
        long bitcode = LLVMWriteBitcodeToMemoryBuffer(module);
        long input;
        try (MemoryStack frame = MemoryStack.stackPush()) {
            ByteBuffer bytes = frame.malloc((int) LLVMGetBufferSize(bitcode)).put(LLVMGetBufferStart(bitcode));
            assertThrows(IllegalArgumentException.class, () -> lto_module_create_from_memory(bytes));
            input = lto_module_create_from_memory(bytes.flip());
        }
        long generator = lto_codegen_create();
        lto_codegen_set_module(generator, input);
        assertRefused("lto_codegen_set_module", () -> lto_module_dispose(input));
        ByteBuffer object = lto_codegen_compile(generator);
        assertTrue(object.hasRemaining());
        lto_codegen_dispose(generator);
        assertThrows(IllegalStateException.class, () -> object.get(0));

        long thin = thinlto_create_codegen();
        thinlto_codegen_set_codegen_only(thin, true);
        thinlto_codegen_add_module(thin, stack.UTF8("one"), LLVMGetBufferStart(bitcode));
        thinlto_codegen_process(thin);
        LTOObjectBuffer result = thinlto_module_get_object(thin, 0, LTOObjectBuffer.calloc(stack));
        ByteBuffer bytes = result.Buffer();
        assertTrue(bytes.hasRemaining());
        thinlto_codegen_dispose(thin);
        assertThrows(IllegalStateException.class, () -> bytes.get(0));
        assertRefused("thinlto_codegen_dispose", result::Buffer);
        LLVMDisposeMemoryBuffer(bitcode);
    }

    @Test
    void aLambdaIsFreedWithItsContext() {
        long other = LLVMContextCreate();
        LLVMContextSetDiagnosticHandler(other, (_, _) -> {}, NULL);
        LLVMDiagnosticHandler handler = LLVMDiagnosticHandler.create(nLLVMContextGetDiagnosticHandler(other));
        LLVMContextDispose(other);

        assertRefused("was freed", handler::free);
    }

    @Test
    void randomLivesOfContextsAndModulesMatchAModel() {
        Random random = new Random(14);
        List<Long> contexts = new ArrayList<>();
        Map<Long, Long> contextOfLive = new HashMap<>();
        List<Long> modules = new ArrayList<>();
        for (int step = 0; step < 3000; step++) {
            int choice = random.nextInt(10);
            if (contexts.isEmpty() || (choice == 0 && contexts.size() < 4)) {
                contexts.add(LLVMContextCreate());
            } else if (choice == 1) {
                long gone = contexts.remove(random.nextInt(contexts.size()));
                LLVMContextDispose(gone);
                contextOfLive.values().removeIf(parent -> parent == gone);
            } else if (choice < 5 || modules.isEmpty()) {
                long parent = contexts.get(random.nextInt(contexts.size()));
                modules.add(LLVMModuleCreateWithNameInContext("m", parent));
                contextOfLive.put(modules.getLast(), parent);
            } else {
                long module = modules.get(modules.size() - 1 - random.nextInt(Math.min(8, modules.size())));
                if (!contextOfLive.containsKey(module)) {
                    assertRefused("dead LLVMModuleRef", () -> LLVMGetModuleContext(module));
                    assertRefused("dead LLVMModuleRef", () -> LLVMDisposeModule(module));
                } else if (choice < 8) {
                    assertEquals(contextOfLive.get(module), LLVMGetModuleContext(module));
                } else {
                    LLVMDisposeModule(module);
                    contextOfLive.remove(module);
                }
            }
        }
        contexts.forEach(LLVMCore::LLVMContextDispose);
    }

    private long copy(String text) {
        return LLVMCreateMemoryBufferWithMemoryRangeCopy(stack.UTF8(text, false), "test");
    }

    private long parse(String ir, long owner) {
        long buffer = copy(ir);
        LLVMErrors.check(message -> LLVMParseIRInContext(owner, buffer, out, message));
        return out.get(0);
    }

    private long engine(long module) {
        LLVMMCJITCompilerOptions.Buffer options = LLVMMCJITCompilerOptions.calloc(1, stack);
        LLVMInitializeMCJITCompilerOptions(options);
        LLVMErrors.check(message -> LLVMCreateMCJITCompilerForModule(out, module, options, message));
        return out.get(0);
    }

    private long hostMachine(long module) {
        String triple = LLVMGetDefaultTargetTriple();
        LLVMSetTarget(module, triple);
        LLVMErrors.check(message -> LLVMGetTargetFromTriple(triple, out, message));
        return LLVMCreateTargetMachine(
                out.get(0), triple, "", "", LLVMCodeGenLevelDefault, LLVMRelocPIC, LLVMCodeModelDefault);
    }
}
