package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMAnalysis.*;
import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.llvm.LLVMDebugInfo.*;
import static dev.ferrule.llvm.LLVMLLJIT.*;
import static dev.ferrule.llvm.LLVMOrc.*;
import static dev.ferrule.system.MemoryUtil.NULL;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.internal.LLVMLibrary;
import dev.ferrule.llvm.util.Jit;
import dev.ferrule.system.MemoryStack;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What must hold whichever LLVM is loaded. {@code ./dev test --on other-releases} runs it on several. */
class AnyReleaseTest {
    private final int release = LLVMLibrary.INSTANCE.release();
    private final long context = LLVMContextCreate();
    private final MemoryStack stack = MemoryStack.stackPush();

    @AfterEach
    void close() {
        stack.pop();
        LLVMContextDispose(context);
    }

    @Test
    void valuesHaveTheDescribedKinds() {
        long store = firstInstruction(parse(context, "define void @f() { store float 1.0, ptr null  ret void }"));

        assertEquals(LLVMInstructionValueKind, LLVMGetValueKind(store));
        assertEquals(LLVMConstantFPValueKind, LLVMGetValueKind(LLVMGetOperand(store, 0)));
        assertEquals(LLVMConstantPointerNullValueKind, LLVMGetValueKind(LLVMGetOperand(store, 1)));
        assertEquals(LLVMConstantIntValueKind, LLVMGetValueKind(LLVMConstNull(LLVMInt8TypeInContext(context))));
    }

    @Test
    void branchesHaveTheDescribedOpcodeAndOperands() {
        long branch = firstInstruction(parse(context, """
                define void @f(i1 %c) { br i1 %c, label %yes, label %no
                yes: br label %no
                no: ret void }"""));
        long yes = LLVMGetSuccessor(branch, 0);

        assertEquals(LLVMBr, LLVMGetInstructionOpcode(branch));
        assertEquals(LLVMBr, LLVMGetInstructionOpcode(LLVMGetFirstInstruction(yes)));
        assertEquals("no", LLVMGetValueName2(LLVMGetOperand(branch, 1)));
        assertEquals("yes", LLVMGetValueName2(LLVMGetUsedValue(LLVMGetOperandUse(branch, 2))));
        LLVMSetOperand(branch, 1, LLVMBasicBlockAsValue(yes));
        assertEquals(yes, LLVMGetSuccessor(branch, 1));
    }

    @Test
    void orcTakesIr() throws Throwable {
        long own = release >= 21 ? LLVMContextCreate() : NULL;
        long shared = release >= 21
                ? LLVMOrcCreateNewThreadSafeContextFromLLVMContext(own)
                : LLVMOrcCreateNewThreadSafeContext();
        String ir = "define i32 @f() { ret i32 42 }";
        long module = parse(release >= 21 ? own : LLVMOrcThreadSafeContextGetContext(shared), ir);

        try (Jit jit = Jit.create()) {
            long library = LLVMOrcLLJITGetMainJITDylib(jit.handle());
            long wrapped = LLVMOrcCreateNewThreadSafeModule(module, shared);
            LLVMOrcDisposeThreadSafeContext(shared);

            assertEquals(NULL, LLVMOrcLLJITAddLLVMIRModule(jit.handle(), library, wrapped));
            long signature = LLVMGetFirstFunction(parse(context, ir));
            assertEquals(42, (int) Jit.bind(signature, jit.address("f")).invokeExact());
        }
    }

    @Test
    void theOtherWayToAContextNamesTheOneThatWorks() {
        long shared = LLVMOrcCreateNewThreadSafeContext();
        if (release >= 21) {
            assertRefused(() -> LLVMOrcThreadSafeContextGetContext(shared), "FromLLVMContext");
        } else {
            assertRefused(() -> LLVMOrcCreateNewThreadSafeContextFromLLVMContext(context), "ContextGetContext");
        }
        LLVMOrcDisposeThreadSafeContext(shared);
    }

    @Test
    void aDebugVariableCanBeDeclared() {
        long module = parse(context, "define void @f() { %slot = alloca i32  ret void }");
        long slot = firstInstruction(module);
        long builder = LLVMCreateDIBuilder(module);
        long file = LLVMDIBuilderCreateFile(builder, "a.c", ".");
        compileUnit(builder, LLVMDWARFSourceLanguageC);
        long type = LLVMDIBuilderCreateSubroutineType(builder, file, null, 0);
        long scope = LLVMDIBuilderCreateFunction(builder, file, "f", "f", file, 1, type, false, true, 1, 0, false);
        LLVMSetSubprogram(LLVMGetFirstFunction(module), scope);
        long integer = LLVMDIBuilderCreateBasicType(builder, "int", 32, 5, 0);

        LLVMDIBuilderInsertDeclareRecordBefore(
                builder,
                slot,
                LLVMDIBuilderCreateAutoVariable(builder, scope, "count", file, 2, integer, true, 0, 0),
                LLVMDIBuilderCreateExpression(builder, null),
                LLVMDIBuilderCreateDebugLocation(context, 2, 1, scope, NULL),
                LLVMGetNextInstruction(slot));
        LLVMDIBuilderFinalize(builder);
        LLVMDisposeDIBuilder(builder);

        String text = LLVMPrintModuleToString(module);
        assertTrue(text.matches("(?s).*dbg.declare\\(.*%slot.*name: \"count\".*"), text);
        assertFalse(LLVMVerifyFunction(LLVMGetFirstFunction(module), LLVMReturnStatusAction));
    }

    @Test
    void aSourceLanguageIsTheOneNamedOrIsRefused() {
        assertLanguage("Ada2012", LLVMDWARFSourceLanguageAda2012, 16);
        assertLanguage("Mojo", LLVMDWARFSourceLanguageMojo, 17);
        assertLanguage("HIP", LLVMDWARFSourceLanguageHIP, 19);
        assertLanguage("Metal", LLVMDWARFSourceLanguageMetal, 20);
        assertLanguage("BORLAND_Delphi", LLVMDWARFSourceLanguageBORLAND_Delphi, 16);
    }

    private void assertLanguage(String name, int language, int firstRelease) {
        long builder = LLVMCreateDIBuilder(LLVMModuleCreateWithNameInContext(name, context));
        if (release < firstRelease) {
            assertRefused(() -> compileUnit(builder, language), "version " + release);
        } else {
            String text = LLVMPrintValueToString(LLVMMetadataAsValue(context, compileUnit(builder, language)));
            assertTrue(text.contains("DW_LANG_" + name + ","), text);
        }
        LLVMDisposeDIBuilder(builder);
    }

    private static long compileUnit(long builder, int language) {
        long file = LLVMDIBuilderCreateFile(builder, "a.c", ".");
        return LLVMDIBuilderCreateCompileUnit(
                builder, language, file, "", false, "", 0, "", LLVMDWARFEmissionFull, 0, false, false, "", "");
    }

    private static void assertRefused(Executable call, String phrase) {
        String message = assertThrows(IllegalStateException.class, call).getMessage();
        assertTrue(message.contains(phrase), message);
    }

    private static long firstInstruction(long module) {
        return LLVMGetFirstInstruction(LLVMGetFirstBasicBlock(LLVMGetFirstFunction(module)));
    }

    private long parse(long owner, String ir) {
        long buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(stack.UTF8(ir, false), "text");
        PointerBuffer module = stack.callocPointer(1);
        assertFalse(LLVMIRReader.LLVMParseIRInContext(owner, buffer, module, stack.callocPointer(1)), ir);
        return module.get(0);
    }
}
