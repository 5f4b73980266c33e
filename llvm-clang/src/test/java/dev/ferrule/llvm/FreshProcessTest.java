package dev.ferrule.llvm;

import static dev.ferrule.llvm.ClangIndex.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.llvm.util.TranslationUnit;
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
}
