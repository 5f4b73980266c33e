package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.LLVMCore.*;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.*;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.llvm.LLVMTargetMachine;
import dev.ferrule.system.MemoryStack;
import java.lang.invoke.MethodHandle;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JitTest {
    private static final String TWICE = "define i32 @twice(i32 %n) { %r = add i32 %n, %n  ret i32 %r }";

    private final Jit jit = Jit.create();

    @AfterEach
    void close() {
        jit.close();
    }

    @Test
    void aBuiltModuleOutlivesItsContext() throws Throwable {
        long context = LLVMContextCreate();
        try (MemoryStack stack = stackPush()) {
            long module = LLVMModuleCreateWithNameInContext("m", context);
            long real = LLVMDoubleTypeInContext(context);
            long function = LLVMAddFunction(module, "scale", LLVMFunctionType(real, stack.pointers(real), false));
            long builder = LLVMCreateBuilderInContext(context);
            LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, ""));
            LLVMBuildRet(builder, LLVMBuildFMul(builder, LLVMGetParam(function, 0), LLVMConstReal(real, 1.5), ""));
            LLVMDisposeBuilder(builder);
            String before = LLVMPrintModuleToString(module);

            jit.add(module);

            assertEquals(before, LLVMPrintModuleToString(module));
        }
        LLVMContextDispose(context);

        assertEquals(6.0, (double) jit.function("scale").invokeExact(4.0));
    }

    @Test
    void codeReachesOtherModulesTheCLibraryAndItsGlobals() throws Throwable {
        jit.addText("\uFEFF" + TWICE + "\r\n");
        jit.addText("""
                @last = global i32 0
                declare i32 @twice(i32)
                declare i32 @atoi(ptr)
                define void @parse(ptr %text) {
                  %n = call i32 @atoi(ptr %text)
                  %r = call i32 @twice(i32 %n)
                  store i32 %r, ptr @last
                  ret void
                }
                """);
        try (MemoryStack stack = stackPush()) {
            jit.function("parse").invokeExact(memAddress(stack.UTF8("21")));
        }
        assertEquals(42, memGetInt(jit.address("last")));
    }

    @Test
    void narrowIntegersKeepTheirValues() throws Throwable {
        jit.addText("""
                define i1 @odd(i32 %n) { %r = trunc i32 %n to i1  ret i1 %r }
                define i32 @unsigned8(i8 zeroext %n) { %r = zext i8 %n to i32  ret i32 %r }
                define i32 @unsigned16(i16 zeroext %n) { %r = zext i16 %n to i32  ret i32 %r }
                define i32 @signed8(i8 signext %n) { %r = sext i8 %n to i32  ret i32 %r }
                define float @pick(i1 %first, float %a, float %b) { %r = select i1 %first, float %a, float %b  ret float %r }
                """);
        assertFalse((boolean) jit.function("odd").invokeExact(6));
        assertTrue((boolean) jit.function("odd").invokeExact(7));
        assertEquals(200, (int) jit.function("unsigned8").invokeExact((byte) 200));
        assertEquals(40_000, (int) jit.function("unsigned16").invokeExact((short) 40_000));
        assertEquals(-56, (int) jit.function("signed8").invokeExact((byte) -56));
        assertEquals(2f, (float) jit.function("pick").invokeExact(false, 1f, 2f));
    }

    @Test
    void validIrMayHaveTheDebugFlagAndThisMachinesTriple() throws Throwable {
        jit.addText("target triple = \"" + LLVMTargetMachine.LLVMGetDefaultTargetTriple() + "\"" + TWICE
                + "!llvm.module.flags = !{!0} !0 = !{i32 2, !\"Debug Info Version\", i32 3}");

        assertEquals(4, (int) jit.function("twice").invokeExact(2));
    }

    @Test
    void deepIrCompilesUpToTheLimit() throws Throwable {
        String chain = IntStream.range(0, 50_000)
                .mapToObj(i -> "!" + i + " = !{!" + (i + 1) + "}\n")
                .collect(joining());
        jit.addText(TWICE + nestedArray(9_999) + "!chain = !{!0} !50000 = !{} " + chain);

        assertEquals(4, (int) jit.function("twice").invokeExact(2));
        String message = assertThrows(LLVMException.class, () -> jit.addText(nestedArray(10_001)))
                .getMessage();
        assertTrue(message.contains("more than 10000 deep"), message);
    }

    @Test
    void aFunctionPastTheLimitIsRefused() {
        String ir = "define void @huge() {" + "\nfence acquire".repeat(1_000_000) + " ret void }";

        String message =
                assertThrows(LLVMException.class, () -> jit.addText(ir)).getMessage();

        assertTrue(message.contains("huge has more than 1000000 instructions"), message);
    }

    private static String nestedArray(int depth) {
        return "@g = global " + "[1 x ".repeat(depth) + "i8" + "]".repeat(depth) + " zeroinitializer ";
    }

    @Test
    void aHandleDiesWithItsJit() {
        jit.addText(TWICE);
        MethodHandle twice = jit.function("twice");

        jit.close();

        assertThrows(IllegalStateException.class, () -> twice.invoke(1));
        assertThrows(IllegalStateException.class, () -> jit.addText(TWICE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            define i32 @f() { ret i64 1 }                                   | text:1:
            define i32 @f() { %a = add i32 %a, 1  ret i32 %a }              | PHI
            define void @f() { call void asm "no_such_op", ""()  ret void } | no_such_op
            declare void @gone()  define void @f() { call void @gone()  ret void } | gone
            define void @twice() { ret void }                               | twice
            define i32 @f() { %a = add i32 %a, 1  ret i32 %a } !llvm.module.flags = !{!0} !0 = !{i32 2, !"Debug Info Version", i32 3} | PHI
            define i32 @f() { %a = add i32 %a, 1  ret i32 %a } !llvm.module.flags = !{!0} !0 = !{i32 2, !"Debug\\20Info Version", i32 3} | Broken module
            target triple = "amdgcn-amd-amdhsa"  define void @f() { ret void } | amdgcn-amd-amdhsa
            declare void @llvm.nvvm.exit()  define void @f() { call void @llvm.nvvm.exit()  ret void } | calls llvm.nvvm.exit
            define void @f() gc "no-such-collector" { ret void }            | no-such-collector
            """)
    void badCodeThrowsWithLlvmsMessageAndLeavesTheJitUsable(String ir, String expected) throws Throwable {
        jit.addText(TWICE);

        String message = assertThrows(LLVMException.class, () -> {
                    jit.addText(ir);
                    jit.function("f");
                })
                .getMessage();

        assertTrue(message.contains(expected), message);
        assertEquals(4, (int) jit.function("twice").invokeExact(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            define void @f(i128 %a) { ret void }           | i128
            define void @f(ptr byval(i32) %a) { ret void } | byval
            define void @f(...) { ret void }               | variadic
            define internal void @f() { ret void }         | internal
            define void @g() { ret void }                  | named f
            """)
    void aFunctionThatJavaCannotCallIsRefused(String ir, String expected) {
        jit.addText(ir);

        String message = assertThrows(IllegalArgumentException.class, () -> jit.function("f"))
                .getMessage();
        assertTrue(message.contains(expected), message);
    }
}
