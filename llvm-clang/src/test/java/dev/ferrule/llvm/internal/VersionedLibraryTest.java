package dev.ferrule.llvm.internal;

import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.ferrule.system.MemoryUtil;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.junit.jupiter.api.Test;

class VersionedLibraryTest {
    @Test
    void anLlvmThatCannotTellItsVersionIsRefusedByName() {
        SharedLibrary old = mock(SharedLibrary.class);
        when(old.getName()).thenReturn("libLLVM-15.so");
        when(old.getFunctionAddress("LLVMContextCreate")).thenReturn(1L);

        String message = assertThrows(UnsatisfiedLinkError.class, () -> LLVMLibrary.INSTANCE.accept(old))
                .getMessage();

        assertTrue(message.contains("15 or older") && message.contains("16"), message);
    }

    @Test
    void aLibraryOfAnotherKindIsRefused() {
        String message = assertThrows(
                        UnsatisfiedLinkError.class, () -> ClangLibrary.INSTANCE.accept(LTOLibrary.INSTANCE.get()))
                .getMessage();

        assertTrue(message.contains("no clang_getClangVersion"), message);
    }

    @Test
    void allThreeLibrariesReportOneRelease() {
        String llvm = LLVMLibrary.INSTANCE.version(LLVMLibrary.INSTANCE.get());

        assertTrue(llvm.matches("\\d+\\.\\d+\\.\\d+"), llvm);
        assertEquals(llvm, ClangLibrary.INSTANCE.version(ClangLibrary.INSTANCE.get()));
        assertEquals(llvm, LTOLibrary.INSTANCE.version(LTOLibrary.INSTANCE.get()));
    }

    @Test
    void knownReleasesAreTriedFirstFromTheNewestDown() {
        List<String> names = LLVMLibrary.INSTANCE.fileNames(Platform.LINUX);

        assertTrue(names.indexOf("libLLVM-16.so") > names.indexOf("libLLVM.so.22.1"));
        assertTrue(names.indexOf("libLLVM-24.so") > names.indexOf("libLLVM-16.so"));
    }

    @Test
    @SuppressWarnings("restricted")
    void aReleaseNewerThanTheKnownOnesLosesOnlyTheFunctionsThatMayBeMisread() throws ReflectiveOperationException {
        MethodHandle report = MethodHandles.lookup()
                .findStatic(VersionedLibraryTest.class, "report99", MethodType.methodType(void.class, long.class));
        SharedLibrary future = mock(SharedLibrary.class);
        when(future.getName()).thenReturn("libLLVM-99.so");
        when(future.getFunctionAddress("LLVMContextCreate")).thenReturn(8L);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment stub =
                    Linker.nativeLinker().upcallStub(report, FunctionDescriptor.ofVoid(ValueLayout.JAVA_LONG), arena);
            when(future.getFunctionAddress("LLVMGetVersion")).thenReturn(stub.address());

            String message = assertThrows(
                            IllegalStateException.class,
                            () -> LLVMLibrary.INSTANCE.functionAddress(future, "LLVMGetValueKind"))
                    .getMessage();

            assertTrue(message.contains("LLVMGetValueKind") && message.contains("99.0.0"), message);
            assertEquals(8, LLVMLibrary.INSTANCE.functionAddress(future, "LLVMContextCreate"));
        }
    }

    static void report99(long major) {
        MemoryUtil.memPutInt(major, 99);
    }
}
