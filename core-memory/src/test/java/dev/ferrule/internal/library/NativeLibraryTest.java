package dev.ferrule.internal.library;

import static dev.ferrule.system.MemoryStack.stackGet;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.testing.ChildJvm.NATIVE_ACCESS;
import static dev.ferrule.testing.Refusals.assertMentions;
import static dev.ferrule.testing.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.ferrule.system.FunctionProviderLocal;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import dev.ferrule.testing.ChildJvm;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
    private static final String PROPERTY = "ferrule.fake.library";

    private static final String MATH = switch (Platform.get()) {
        case WINDOWS -> "msvcrt.dll";
        case MACOSX -> "libSystem.dylib";
        case FREEBSD -> "libm.so.5";
        case LINUX -> "libm.so.6";
    };

    /** A name that the system's loader finds. Wine would put its own library in place of any file named as MATH is. */
    private static final String SHADOWED =
            Platform.get() == Platform.WINDOWS ? JdkLibrary.FILE.getFileName().toString() : MATH;

    private final FakeLibrary fake = new FakeLibrary();

    /** Loaded by the system's real loader. */
    private static final class RealLibrary extends NativeLibrary {
        private final String name;

        RealLibrary() {
            this(MATH);
        }

        RealLibrary(String name) {
            super("real", "Real");
            this.name = name;
        }

        @Override
        protected List<String> fileNames(Platform platform) {
            return List.of(name);
        }

        @Override
        protected String remedy(Platform platform) {
            return "Install Real.";
        }
    }

    static final class Searches {
        public static void main(String[] args) {
            System.out.println("found " + new RealLibrary(SHADOWED).get().getPath());
        }
    }

    @AfterEach
    void forgetTheChosenFile() {
        System.clearProperty(PROPERTY);
    }

    @Test
    void triesTheNamesInOrderAndLoadsOnce() {
        SharedLibrary installed = fake.install("libfake.so", 2);

        assertSame(installed, fake.get());
        assertSame(installed, fake.get());
        assertEquals(List.of("libfake.so.2", "libfake.so"), fake.tried);
    }

    @Test
    void failureListsWhatWasTriedAndIsNotRemembered() {
        assertRefused(
                UnsatisfiedLinkError.class,
                fake::get,
                "Cannot load Fake",
                "libfake.so.2, libfake.so: no such file",
                "Install Fake.",
                PROPERTY,
                "FERRULE_LIBRARY_PATH");

        assertSame(fake.install("libfake.so.2", 2), fake.get());
    }

    @Test
    void manyNamesThatFailAlikeAreFoldedAndAnotherReasonStandsAlone() {
        IntStream.range(3, 30).forEach(release -> fake.names.add("libfake.so." + release));
        fake.install("libfake.so.20", 1);

        List<String> lines = assertThrows(UnsatisfiedLinkError.class, fake::get)
                .getMessage()
                .lines()
                .toList();

        assertEquals(
                "  libfake.so.2, libfake.so, libfake.so.3, libfake.so.4 and 24 more names: no such file", lines.get(1));
        assertMentions(lines.get(2), "libfake.so.20 is Fake 1");
        assertEquals(4, lines.size());
    }

    @Test
    void installFoldersComeAfterTheSystem(@TempDir Path folder) throws IOException {
        String file = Files.createFile(folder.resolve("libfake.so")).toString();
        fake.folders.add(folder.toString());

        assertSame(fake.install(file, 2), fake.get());
        assertEquals(List.of("libfake.so.2", "libfake.so", file), fake.tried);
    }

    @Test
    void oldLibraryIsUnloadedAndRefusedByNameAndVersion() {
        SharedLibrary old = fake.install("libfake.so.2", 1);

        assertRefused(UnsatisfiedLinkError.class, fake::get, "/lib/libfake.so.2 is Fake 1", "needs 2");
        verify(old).free();
        assertSame(fake.install("libfake.so", 3), fake.get());
    }

    @Test
    void chosenFileHasNoFallback() {
        fake.install("libfake.so.2", 2);
        System.setProperty(PROPERTY, "/my libs/fäke.so");

        assertRefused(UnsatisfiedLinkError.class, fake::get, "/my libs/fäke.so");
        assertSame(fake.install("/my libs/fäke.so", 2), fake.get());
    }

    @Test
    void bareNameGetsThePlatformsPrefixAndSuffix() {
        assertSame(fake.install(System.mapLibraryName("other"), 2), fake.open("other"));
    }

    @Test
    void symbolIsLookedUpAtItsFirstCallAndAMissingOneFailsAlone() {
        SharedLibrary library = fake.install("libfake.so.2", 2);
        when(library.getFunctionAddress("present")).thenReturn(64L);
        Symbols symbols = new Symbols(fake, 2);
        assertEquals(List.of(), fake.tried);

        assertRefused(
                IllegalStateException.class,
                () -> symbols.address(0, "absent", "Fake 9"),
                "absent",
                "/lib/libfake.so.2",
                "Fake 9");
        assertEquals(64, symbols.address(1, "present"));
        assertEquals(64, symbols.address(1, "present"));

        verify(library).getFunctionAddress("present");
    }

    @Test
    void providerGetsTheNameAsACStringAndTheStackIsLeftAsItWas() {
        FunctionProviderLocal provider = mock(FunctionProviderLocal.class, CALLS_REAL_METHODS);
        ByteBuffer name = UTF_8.encode("run\0");
        when(provider.getFunctionAddress(name)).thenReturn(8L);
        when(provider.getFunctionAddress(5, name)).thenReturn(16L);
        int pointer = stackGet().getPointer();

        assertEquals(8, provider.getFunctionAddress("run"));
        assertEquals(16, provider.getFunctionAddress(5, "run"));
        assertEquals(pointer, stackGet().getPointer());
    }

    @Test
    void realLibraryGivesFunctionsUntilItIsFreed() {
        SharedLibrary math = new RealLibrary().open();

        // macOS keeps its own libraries in a cache, not in files.
        assertTrue(Platform.get() == Platform.MACOSX || math.getPath().endsWith(File.separator + MATH));
        assertNotEquals(NULL, math.getFunctionAddress("cos"));
        assertEquals(NULL, math.getFunctionAddress("no_such_function"));
        math.free();
        assertRefused(IllegalStateException.class, () -> math.getFunctionAddress("cos"), MATH, "freed");
        assertThrows(IllegalStateException.class, math::free);
    }

    @Test
    void loadersOwnReasonIsPassedOn(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("not a library.dll"), "text ".repeat(50))
                .toString();

        String reason = switch (Platform.get()) {
            case WINDOWS -> ". (Windows error 193)";
            case MACOSX -> "mach-o";
            case FREEBSD -> "format";
            case LINUX -> "ELF";
        };

        assertRefused(UnsatisfiedLinkError.class, () -> new RealLibrary().open(file), file, reason);
    }

    @Test
    void libraryPathComesBeforeTheSystemAndSkipsBrokenFiles(@TempDir Path folder) throws Exception {
        Path broken = Files.createDirectory(folder.resolve("broken"));
        Path good = Files.createDirectory(folder.resolve("good one"));
        Files.createFile(broken.resolve(SHADOWED));
        // Another library under this name, since the loader would reuse the libm that the JVM has open.
        Files.copy(JdkLibrary.FILE, good.resolve(SHADOWED));
        Map<String, String> environment = Map.of("FERRULE_LIBRARY_PATH", broken + File.pathSeparator + good);

        assertMentions(ChildJvm.run(environment, Searches.class, NATIVE_ACCESS).output(), "found " + good);
    }
}
