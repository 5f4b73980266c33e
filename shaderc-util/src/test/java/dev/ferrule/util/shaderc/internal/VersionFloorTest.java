package dev.ferrule.util.shaderc.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.ferrule.system.SharedLibrary;
import dev.ferrule.util.shaderc.GLSLangVersion;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Old releases are stood in for by a mock library whose version call is a real C function pointer. */
@SuppressWarnings("restricted")
class VersionFloorTest {
    @AutoClose
    private final Arena arena = Arena.ofConfined();

    @ParameterizedTest
    @CsvSource({
        "v2025.4, true",
        "2025.10-dev, true",
        "v2026.1, true",
        "v2025.3, false",
        "2024.9, false",
        "nightly, false"
    })
    void versionsCompareByTheirNumbers(String version, boolean newEnough) {
        assertEquals(newEnough, new Release(2025, 4).isMetBy(version));
    }

    @Test
    void aLibraryWithNoSpirvToolsInItIsRefused() {
        assertRefused(() -> new SpirvToolsLibrary().accept(library("none", 0)), "another", "spvSoftwareVersionString");
    }

    @Test
    void optimiserOfAnotherReleaseIsRefused() {
        SpirvOptimizerLibrary optimizer = new SpirvOptimizerLibrary(Libraries.SPIRV_TOOLS);

        SharedLibrary other = spirvTools("v2099.1");
        when(other.getFunctionAddress("spvOptimizerRun")).thenReturn(1L);

        assertRefused(() -> optimizer.accept(other), "2099.1", "one release");
    }

    @Test
    void glslangMustBeFifteenPointOne() throws ReflectiveOperationException {
        GlslangLibrary glslang = new GlslangLibrary();

        glslang.accept(glslang(15, 1));
        glslang.accept(glslang(17, 0));
        assertRefused(() -> glslang.accept(glslang(15, 0)), "15.0.0", "15.1");
        assertRefused(() -> glslang.accept(library("none", 0)), "older than 15.0", "15.1");
    }

    private static void assertRefused(Executable accept, String found, String wanted) {
        String message = assertThrows(UnsatisfiedLinkError.class, accept).getMessage();
        assertTrue(message.contains("libold.so") && message.contains(found) && message.contains(wanted), message);
    }

    private SharedLibrary spirvTools(String version) {
        MethodHandle text = MethodHandles.constant(MemorySegment.class, arena.allocateFrom(version));
        return library("spvSoftwareVersionString", stub(text, FunctionDescriptor.of(ValueLayout.ADDRESS)));
    }

    private SharedLibrary glslang(int major, int minor) throws ReflectiveOperationException {
        MethodType type = MethodType.methodType(void.class, int.class, int.class, MemorySegment.class);
        MethodHandle fill = MethodHandles.lookup().findStatic(VersionFloorTest.class, "fillVersion", type);
        return library(
                "glslang_get_version",
                stub(
                        MethodHandles.insertArguments(fill, 0, major, minor),
                        FunctionDescriptor.ofVoid(ValueLayout.ADDRESS)));
    }

    static void fillVersion(int major, int minor, MemorySegment pointer) {
        MemorySegment version = pointer.reinterpret(GLSLangVersion.SIZEOF);
        version.set(ValueLayout.JAVA_INT, GLSLangVersion.MAJOR, major);
        version.set(ValueLayout.JAVA_INT, GLSLangVersion.MINOR, minor);
    }

    private long stub(MethodHandle target, FunctionDescriptor signature) {
        return Linker.nativeLinker().upcallStub(target, signature, arena).address();
    }

    private static SharedLibrary library(String function, long address) {
        SharedLibrary library = mock(SharedLibrary.class);
        when(library.getName()).thenReturn("libold.so");
        when(library.getPath()).thenReturn("/opt/libold.so");
        when(library.getFunctionAddress(function)).thenReturn(address);
        return library;
    }
}
