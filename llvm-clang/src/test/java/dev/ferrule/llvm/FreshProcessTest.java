package dev.ferrule.llvm;

import static dev.ferrule.llvm.ClangIndex.*;
import static dev.ferrule.llvm.LLVMTargetMachine.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.BufferUtils;
import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.util.Jit;
import dev.ferrule.llvm.util.LLVMException;
import dev.ferrule.llvm.util.TranslationUnit;
import dev.ferrule.system.MemoryDebug;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens once in a process: loading a library, and LLVM's attempt to install its signal handlers. */
class FreshProcessTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"index", "stack traces", "saved unit", "module cache"})
    void javaKeepsItsSignalsWhileAnotherThreadFaults(String use) throws Exception {
        assertEquals(
                "survived",
                run(
                        List.of("-XX:CompileCommand=quiet", "-XX:CompileCommand=exclude,*Faulting::*"),
                        Faulting.class,
                        use));
    }

    @Test
    void eachLibraryLoadsWithoutTheOthers() throws Exception {
        String clang = "-Dferrule.clang.library=/absent";
        String llvm = "-Dferrule.llvm.library=/absent";
        String lto = "-Dferrule.lto.library=/absent";

        assertEquals("clang", run(List.of(llvm, lto), Loading.class));
        assertEquals("llvm", run(List.of(clang, lto), Loading.class));
        assertEquals("lto", run(List.of(clang, llvm), Loading.class));
    }

    @Test
    void missingBuiltinHeadersAreNamed() throws Exception {
        // Through a link in a folder of its own, the library has no headers beside it.
        Path link = Files.createSymbolicLink(
                folder.resolve("libclang.so"), Path.of(ClangIndex.getLibrary().getPath()));

        String output = run(
                List.of(
                        "-Dferrule.clang.library=" + link,
                        "-Dferrule.llvm.library=" + LLVMCore.getLibrary().getPath()),
                Including.class);

        assertTrue(
                output.contains("'stddef.h' file not found") && output.contains("ferrule.clang.resourceDir"), output);
    }

    @Test
    void aTargetMachineNeedsItsMachineCodeLayer() throws Exception {
        assertEquals("""
                x86_64-pc-linux: Call LLVMInitializeX86TargetMC() or LLVMInitializeAllTargetMCs() first.
                amdgcn-amd-amdhsa: Call LLVMInitializeAMDGPUTargetMC() or LLVMInitializeAllTargetMCs() first.
                nvptx64-nvidia-cuda: made
                engine refused
                every target accepted""", run(List.of(), WithoutMachineCode.class));
    }

    @Test
    void theHelpersLeaveTheLeakReportEmpty() throws Exception {
        assertEquals("[]", run(List.of("-Dferrule.debug=true"), Debugging.class));
    }

    @Test
    void theProgramsFatalErrorHandlerOutlivesTheJits() throws Exception {
        assertEquals("refused\nheard", run(List.of(), Fatal.class));
    }

    private String run(List<String> options, Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(arguments));
        Path log = folder.resolve("log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().remove("LIBCLANG_DISABLE_CRASH_RECOVERY");
        if (main == Including.class) {
            builder.environment().remove("FERRULE_LIBRARY_PATH");
        }
        Process process = builder.start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), "the child hangs");
        } finally {
            process.destroyForcibly();
        }
        assertEquals(0, process.exitValue(), Files.readString(log));
        return Files.readString(log).strip();
    }

    static final class Faulting {
        private static volatile int zero;

        public static void main(String[] args) throws Exception {
            Semaphore faults = new Semaphore(0);
            // The interpreter leaves a division by zero to the processor, so each is a real SIGFPE.
            Thread.ofPlatform().daemon().start(() -> {
                while (true) {
                    try {
                        zero = 1 / zero;
                    } catch (ArithmeticException expected) {
                        faults.release();
                    }
                }
            });
            faults.acquire();
            use(args[0]);
            faults.drainPermits();
            faults.acquire(2);
            System.out.println("survived");
        }

        private static void use(String what) {
            switch (what) {
                case "index" -> {
                    clang_disposeIndex(clang_createIndex(false, false));
                    clang_toggleCrashRecovery(true);
                    clang_enableStackTraces();
                }
                case "stack traces" -> LLVMErrorHandling.LLVMEnablePrettyStackTrace();
                case "saved unit" -> {
                    try (TranslationUnit unit = TranslationUnit.parseText("a.c", "int a;")) {
                        if (clang_saveTranslationUnit(unit.handle(), "a.ast", 0) != CXSaveError_None) {
                            throw new AssertionError("not saved");
                        }
                    }
                }
                default ->
                    TranslationUnit.parseText("a.c", "#include <stddef.h>", "-fmodules", "-fmodules-cache-path=cache")
                            .close();
            }
        }
    }

    static final class Loading {
        public static void main(String[] args) {
            report("clang", () -> clang_disposeIndex(clang_createIndex(false, false)));
            report("llvm", () -> LLVMCore.LLVMContextDispose(LLVMCore.LLVMContextCreate()));
            report("lto", () -> LLVMLTO.lto_codegen_dispose(LLVMLTO.lto_codegen_create()));
        }

        private static void report(String name, Runnable call) {
            try {
                call.run();
                System.out.println(name);
            } catch (UnsatisfiedLinkError absent) {
                if (!absent.getMessage().contains("/absent")) {
                    throw absent;
                }
            }
        }
    }

    static final class Including {
        public static void main(String[] args) {
            // Nor is LLVM beside it, so that must be loaded already.
            LLVMCore.LLVMContextDispose(LLVMCore.LLVMContextCreate());
            try (TranslationUnit unit = TranslationUnit.parseText("a.c", "#include <stddef.h>")) {
                System.out.println(unit.diagnostics());
            }
        }
    }

    static final class WithoutMachineCode {
        public static void main(String[] args) {
            LLVMTarget.LLVMInitializeAllTargetInfos();
            LLVMTarget.LLVMInitializeAllTargets();
            PointerBuffer out = BufferUtils.createPointerBuffer(1);
            for (String triple : List.of("x86_64-pc-linux", "amdgcn-amd-amdhsa", "nvptx64-nvidia-cuda")) {
                try {
                    LLVMGetTargetFromTriple(triple, out, null);
                    LLVMCreateTargetMachine(out.get(0), triple, "", "", 0, 0, 0);
                    System.out.println(triple + ": made");
                } catch (IllegalStateException refused) {
                    System.out.println(triple + ": " + refused.getMessage().replaceFirst(".*\\. ", ""));
                }
            }
            long module = LLVMCore.LLVMModuleCreateWithNameInContext("m", LLVMCore.LLVMContextCreate());
            assertThrows(IllegalStateException.class, () -> LLVMLLJIT.LLVMOrcCreateLLJIT(out, 0));
            assertThrows(
                    IllegalStateException.class,
                    () -> LLVMExecutionEngine.LLVMCreateJITCompilerForModule(out, module, 0, out));
            System.out.println("engine refused");
            LLVMTarget.LLVMInitializeAllTargetMCs();
            for (long target = LLVMGetFirstTarget(); target != 0; target = LLVMGetNextTarget(target)) {
                Targets.requireMachineCode(target);
            }
            System.out.println("every target accepted");
        }
    }

    static final class Debugging {
        public static void main(String[] args) {
            try (TranslationUnit unit = TranslationUnit.parseText("a.c", "int a = 1;");
                    Jit jit = Jit.create()) {
                assertEquals(1, unit.cursor().children().count());
                jit.addText("define void @f() { ret void }");
                assertThrows(LLVMException.class, () -> jit.addText("junk"));
            }
            System.out.println(MemoryDebug.leaks());
        }
    }

    static final class Fatal {
        private static final String IR = "define void @f() gc \"none\" { ret void }";

        public static void main(String[] args) {
            LLVMErrorHandling.LLVMInstallFatalErrorHandler(_ -> {
                System.out.println("heard");
                Runtime.getRuntime().halt(0);
            });
            try (Jit jit = Jit.create()) {
                assertThrows(LLVMException.class, () -> jit.addText(IR));
                System.out.println("refused");
            }
            // A data layout that cannot be parsed is a fatal error.
            LLVMTarget.LLVMCreateTargetData("junk");
        }
    }
}
