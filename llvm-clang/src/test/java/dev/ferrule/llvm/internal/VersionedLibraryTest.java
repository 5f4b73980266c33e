package dev.ferrule.llvm.internal;

import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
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
    void newerReleasesAreTriedFirst() {
        List<String> names = LLVMLibrary.INSTANCE.fileNames(Platform.LINUX);

        assertTrue(names.indexOf("libLLVM-16.so") > names.indexOf("libLLVM.so.22.1"));
    }
}
