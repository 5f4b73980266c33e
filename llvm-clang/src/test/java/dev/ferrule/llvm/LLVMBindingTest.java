package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMBitReader.*;
import static dev.ferrule.llvm.LLVMBitWriter.*;
import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.llvm.LLVMDebugInfo.*;
import static dev.ferrule.llvm.LLVMDisassembler.*;
import static dev.ferrule.llvm.LLVMError.*;
import static dev.ferrule.llvm.LLVMExecutionEngine.*;
import static dev.ferrule.llvm.LLVMIRReader.*;
import static dev.ferrule.llvm.LLVMLLJIT.*;
import static dev.ferrule.llvm.LLVMLTO.*;
import static dev.ferrule.llvm.LLVMObject.*;
import static dev.ferrule.llvm.LLVMOrc.*;
import static dev.ferrule.llvm.LLVMTarget.*;
import static dev.ferrule.llvm.LLVMTargetMachine.*;
import static dev.ferrule.llvm.LLVMTransforms.*;
import static dev.ferrule.system.MemoryUtil.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.util.Jit;
import dev.ferrule.llvm.util.LLVMErrors;
import dev.ferrule.llvm.util.LLVMException;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LLVMBindingTest {
    private static final String SUM =
            "define i32 @sum(i32 %a, i32 %b) { %s = add i32 %a, %b  %r = add i32 %s, 0  ret i32 %r }";

    private final MemoryStack stack = MemoryStack.stackPush();
    private final PointerBuffer out = stack.callocPointer(1);
    private final long context = LLVMContextCreate();

    @BeforeAll
    static void registerTargets() {
        LLVMInitializeAllTargetInfos();
        LLVMInitializeAllTargets();
        LLVMInitializeAllTargetMCs();
        LLVMInitializeAllAsmPrinters();
        LLVMInitializeAllAsmParsers();
        LLVMInitializeAllDisassemblers();
    }

    @AfterEach
    void dispose() {
        LLVMContextDispose(context);
        stack.close();
    }

    @Test
    void nativeInitializersReportSuccess() {
        assertFalse(LLVMInitializeNativeTarget() || LLVMInitializeNativeAsmPrinter());
        assertFalse(LLVMInitializeNativeAsmParser() || LLVMInitializeNativeDisassembler());
    }

    @Test
    void mcjitOptionsPassTheirSizeInBytes() throws Throwable {
        LLVMMCJITCompilerOptions.Buffer options = LLVMMCJITCompilerOptions.calloc(1, stack);
        LLVMInitializeMCJITCompilerOptions(options);
        assertEquals(LLVMCodeModelJITDefault, options.CodeModel());

        long module = parse(SUM);
        LLVMErrors.check(message -> LLVMCreateMCJITCompilerForModule(out, module, options, message));
        long engine = out.get(0);
        long sum = LLVMGetNamedFunction(module, "sum");

        assertEquals(
                5, (int) Jit.bind(sum, LLVMGetFunctionAddress(engine, "sum")).invokeExact(2, 3));
        assertThrows(IllegalArgumentException.class, () -> Jit.bind(sum, LLVMGetFunctionAddress(engine, "absent")));
        LLVMDisposeExecutionEngine(engine);
    }

    @Test
    void aMissingSymbolDisablesOnlyItself() {
        // Declared in Remarks.h, but exported only by libRemarks.
        Exception failure = assertThrows(IllegalStateException.class, LLVMRemarks::LLVMRemarkVersion);
        assertTrue(failure.getMessage().contains("LLVMRemarkVersion"), failure.getMessage());

        long parser = LLVMRemarks.LLVMRemarkParserCreateYAML(
                stack.UTF8("--- !Missed\nPass: inline\nName: Big\nFunction: f\n...\n", false));
        long remark = LLVMRemarks.LLVMRemarkParserGetNext(parser);
        assertEquals("inline", LLVMRemarks.LLVMRemarkStringGetData(LLVMRemarks.LLVMRemarkEntryGetPassName(remark)));
        LLVMRemarks.LLVMRemarkEntryDispose(remark);
        LLVMRemarks.LLVMRemarkParserDispose(parser);
    }

    @Test
    void passesRunAndTheirErrorsThrow() {
        long module = parse(SUM);
        long options = LLVMCreatePassBuilderOptions();
        LLVMErrors.check(LLVMRunPasses(module, "instsimplify", NULL, options));

        assertTrue(LLVMPrintModuleToString(module).contains("ret i32 %s"));
        assertEquals(
                "unknown pass name 'nonsense'",
                assertThrows(
                                LLVMException.class,
                                () -> LLVMErrors.check(LLVMRunPasses(module, "nonsense", NULL, options)))
                        .getMessage());
        LLVMDisposePassBuilderOptions(options);
    }

    @Test
    void anErrorsMessageIsABufferThatTheCallerFrees() {
        ByteBuffer message = LLVMGetErrorMessage(LLVMCreateStringError("größe"));
        assertEquals("größe", memUTF8(message));
        LLVMDisposeErrorMessage(message);
    }

    @Test
    void bitcodeRoundTrips() {
        long bitcode = LLVMWriteBitcodeToMemoryBuffer(parse(SUM));

        assertFalse(LLVMParseBitcodeInContext2(context, bitcode, out));
        assertEquals("sum", LLVMGetValueName2(LLVMGetFirstFunction(out.get(0))));
        LLVMDisposeMemoryBuffer(bitcode);
    }

    @Test
    void compilesAKernelForAnAmdGpu() {
        long machine = machine("amdgcn-amd-amdhsa", "gfx1030");
        long module = parse(
                "define amdgpu_kernel void @fill(ptr addrspace(1) %p) { store i32 7, ptr addrspace(1) %p  ret void }");
        target(module, machine);
        LLVMErrors.check(message -> LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, message, out));
        long binary = LLVMCreateBinary(out.get(0), NULL, stack.callocPointer(1));

        List<String> names = new ArrayList<>();
        long symbols = LLVMObjectFileCopySymbolIterator(binary);
        for (; !LLVMObjectFileIsSymbolIteratorAtEnd(binary, symbols); LLVMMoveToNextSymbol(symbols)) {
            names.add(LLVMGetSymbolName(symbols));
        }
        assertTrue(names.containsAll(List.of("fill", "fill.kd")), names.toString());
        LLVMDisposeSymbolIterator(symbols);
        LLVMDisposeBinary(binary);
        LLVMDisposeMemoryBuffer(out.get(0));
        LLVMDisposeTargetMachine(machine);
    }

    @Test
    void disassembles() {
        long disassembler = LLVMCreateDisasm("x86_64-linux-gnu", NULL, 0, null, null);
        ByteBuffer code = stack.bytes((byte) 0x01, (byte) 0xF7, (byte) 0xC3);
        ByteBuffer text = stack.calloc(64);

        assertEquals(2, LLVMDisasmInstruction(disassembler, code, 0, text));
        assertEquals("\taddl\t%esi, %edi", memUTF8(memAddress(text)));
        assertThrows(IllegalArgumentException.class, () -> LLVMDisasmInstruction(disassembler, code, 0, text.limit(0)));
        LLVMDisasmDispose(disassembler);
    }

    @Test
    void debugInfoTakesSeveralCountedStrings() {
        long builder = LLVMCreateDIBuilder(parse(""));
        long file = LLVMDIBuilderCreateFile(builder, "größe.c", "/src");

        assertEquals("größe.c", LLVMDIFileGetFilename(file));
        assertEquals("/src", LLVMDIFileGetDirectory(file));
        assertNotEquals(NULL, LLVMDIBuilderCreateSubroutineType(builder, file, stack.pointers(NULL), LLVMDIFlagZero));
        LLVMDisposeDIBuilder(builder);
    }

    @Test
    void orcDefinesASymbolFromJava() throws Throwable {
        try (Jit jit = Jit.create()) {
            LLVMOrcCSymbolMapPair.Buffer symbols =
                    LLVMOrcCSymbolMapPair.calloc(1, stack).Name(LLVMOrcLLJITMangleAndIntern(jit.handle(), "shared"));
            symbols.Sym().Address(memAddress(stack.ints(1234)));
            LLVMErrors.check(
                    LLVMOrcJITDylibDefine(LLVMOrcLLJITGetMainJITDylib(jit.handle()), LLVMOrcAbsoluteSymbols(symbols)));
            jit.addText("@shared = external global i32  define i32 @read() { %n = load i32, ptr @shared  ret i32 %n }");

            assertEquals(1234, (int) jit.function("read").invokeExact());
        }
    }

    @Test
    void ltoCompilesBitcode() {
        long machine = machine("x86_64-linux-gnu", "");
        long module = parse(SUM);
        target(module, machine);
        long bitcode = LLVMWriteBitcodeToMemoryBuffer(module);
        long input = lto_module_create_from_memory(LLVMGetBufferStart(bitcode));
        long generator = lto_codegen_create();

        assertEquals("sum", lto_module_get_symbol_name(input, 0));
        assertFalse(lto_codegen_add_module(generator, input));
        assertEquals("ELF", memASCII(lto_codegen_compile(generator), 3, 1));
        lto_codegen_dispose(generator);
        lto_module_dispose(input);
        LLVMDisposeMemoryBuffer(bitcode);
        LLVMDisposeTargetMachine(machine);
    }

    @Test
    void callsThatWouldCorruptMemoryAreRefused() {
        long module = parse(SUM);
        long sum = LLVMGetNamedFunction(module, "sum");
        long i32 = LLVMInt32TypeInContext(context);

        assertThrows(IllegalArgumentException.class, () -> LLVMGetParams(sum, stack.mallocPointer(1)));
        assertThrows(
                IllegalArgumentException.class,
                () -> LLVMConstFPFromBits(LLVMFP128TypeInContext(context), stack.longs(1)));
        assertThrows(NullPointerException.class, () -> LLVMCountParams(LLVMGetNamedFunction(module, "absent")));
        assertThrows(NullPointerException.class, () -> LLVMFunctionType(i32, stack.pointers(i32, NULL), false));
    }

    @Test
    void nullIsPassedWhereLlvmGivesItAMeaning() {
        long global = LLVMGetNamedGlobal(parse("@g = global i32 1"), "g");
        LLVMSetInitializer(global, NULL);

        assertTrue(LLVMIsDeclaration(global));
        assertEquals(NULL, LLVMIsAFunction(NULL));
        assertEquals("void ()", LLVMPrintTypeToString(LLVMFunctionType(LLVMVoidTypeInContext(context), null, false)));
    }

    @Test
    void aMessageIsOptionalWhereLlvmTestsForIt() {
        long broken = parse("define i32 @f() { %a = add i32 %a, 1  ret i32 %a }");
        long junk = LLVMCreateMemoryBufferWithMemoryRangeCopy(stack.UTF8("junk"), "junk");

        assertTrue(LLVMAnalysis.LLVMVerifyModule(broken, LLVMAnalysis.LLVMReturnStatusAction, null));
        assertTrue(LLVMGetTargetFromTriple("no-such-target", out, null));
        assertTrue(LLVMParseBitcodeInContext(context, junk, out, null));
        assertTrue(LLVMGetBitcodeModuleInContext(context, junk, out, null));
        assertTrue(LLVMParseIRInContext(context, junk, out, null));
    }

    @ParameterizedTest
    @CsvSource({
        "x86_64-unknown-linux-gnu, .data, .bss, R_X86_64_64",
        "powerpc-unknown-linux-gnu, .data, .bss, R_PPC_ADDR32",
        "arm64-apple-macosx, __data, __bss, ARM64_RELOC_UNSIGNED",
        "x86_64-pc-windows-msvc, .data, .bss, IMAGE_REL_AMD64_ADDR64"
    })
    void anObjectFileGivesBytesAndWholeNames(String triple, String data, String zeros, String relocationType) {
        long module = parse("""
                @bytes = global [4 x i8] c"a\\00\\FFb"
                @zeros = internal global [1000000 x i8] zeroinitializer
                @pointer = global ptr @zeros
                """);
        long machine = machine(triple, "");
        target(module, machine);
        LLVMErrors.check(message -> LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMObjectFile, message, out));
        long object = out.get(0);
        long binary = LLVMCreateBinary(object, context, out);
        long section = LLVMObjectFileCopySectionIterator(binary);
        Set<String> seen = new HashSet<>();

        for (; !LLVMObjectFileIsSectionIteratorAtEnd(binary, section); LLVMMoveToNextSection(section)) {
            long size = LLVMGetSectionSize(section);
            ByteBuffer bytes = LLVMGetSectionContents(section, size);
            assertThrows(IllegalArgumentException.class, () -> LLVMGetSectionContents(section, size + 1));
            if (data.equals(LLVMGetSectionName(section))) {
                assertEquals(ByteBuffer.wrap(new byte[] {'a', 0, -1, 'b'}), bytes.limit(4));
                seen.add(LLVMGetSectionContents(section));
            } else if (bytes == null && size > 0) {
                seen.add(LLVMGetSectionName(section));
            }
            long relocation = LLVMGetRelocations(section);
            for (; !LLVMIsRelocationIteratorAtEnd(section, relocation); LLVMMoveToNextRelocation(relocation)) {
                dirtyFreeBlocks();
                seen.add(LLVMGetRelocationTypeName(relocation));
            }
            LLVMDisposeRelocationIterator(relocation);
        }

        assertEquals(Set.of("a", zeros, relocationType), seen);
        LLVMDisposeSectionIterator(section);
        LLVMDisposeBinary(binary);
        LLVMDisposeMemoryBuffer(object);
        LLVMDisposeTargetMachine(machine);
    }

    private void dirtyFreeBlocks() {
        long text = memAddress(stack.UTF8("X".repeat(23)));
        long[] blocks =
                LongStream.range(0, 16).map(_ -> nLLVMCreateMessage(text)).toArray();
        LongStream.of(blocks).forEach(LLVMCore::nLLVMDisposeMessage);
    }

    private long parse(String ir) {
        ByteBuffer text = stack.UTF8(ir);
        long buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text.limit(text.limit() - 1), "test");
        LLVMErrors.check(message -> LLVMParseIRInContext(context, buffer, out, message));
        return out.get(0);
    }

    private long machine(String triple, String cpu) {
        LLVMErrors.check(message -> LLVMGetTargetFromTriple(triple, out, message));
        return LLVMCreateTargetMachine(
                out.get(0), triple, cpu, "", LLVMCodeGenLevelDefault, LLVMRelocPIC, LLVMCodeModelDefault);
    }

    private static void target(long module, long machine) {
        long layout = LLVMCreateTargetDataLayout(machine);
        LLVMSetTarget(module, LLVMGetTargetMachineTriple(machine));
        LLVMSetModuleDataLayout(module, layout);
        LLVMDisposeTargetData(layout);
    }
}
