package dev.ferrule.internal.library;

import static dev.ferrule.testing.ChildJvm.NATIVE_ACCESS;
import static dev.ferrule.testing.Refusals.assertMentions;
import static dev.ferrule.testing.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.ferrule.system.Platform;
import dev.ferrule.testing.ChildJvm;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** LWJGL's real jar for shaderc is on the class path of every test. */
class NativesJarTest {
    private static final String PROPERTY = "ferrule.natives.folder";
    private static final String FILE = System.mapLibraryName("shaderc");
    private static final byte[] ABC = "abc".getBytes(US_ASCII);
    private static final String SHA1_OF_ABC = "a9993e364706816aba3e25717850c26c9cd0d89d";

    @TempDir
    Path temporary;

    private Path folder;

    static final class Loads extends NativeLibrary {
        Loads() {
            super("real", "Real");
        }

        public static void main(String[] args) {
            System.out.println("found " + new Loads().get().getName());
        }

        @Override
        protected List<String> fileNames(Platform platform) {
            return List.of(FILE);
        }

        @Override
        protected NativesJar nativesJar(Platform platform) {
            return new NativesJar("shaderc", "shaderc");
        }

        @Override
        protected String remedy(Platform platform) {
            return "Install Real.";
        }
    }

    @BeforeEach
    void chooseFolder() {
        folder = temporary.resolve("my natives");
        System.setProperty(PROPERTY, folder.toString());
    }

    @AfterEach
    void forgetFolder() {
        System.clearProperty(PROPERTY);
    }

    private static Path store(byte[] content) throws IOException {
        return UnpackedLibraries.store("lib", SHA1_OF_ABC, ABC.length, new ByteArrayInputStream(content));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }

    private ChildJvm load(String libraryPath, String... options) throws Exception {
        return ChildJvm.run(
                Map.of("FERRULE_LIBRARY_PATH", libraryPath, "XDG_CACHE_HOME", ""),
                Loads.class,
                Stream.concat(Stream.of(NATIVE_ACCESS), Stream.of(options)).toArray(String[]::new));
    }

    @Test
    void racingJvmsLoadTheOneFileThatIsLeft() throws Exception {
        Callable<ChildJvm> jvm = () -> load("", "-D" + PROPERTY + "=" + folder);
        try (var threads = Executors.newCachedThreadPool()) {
            for (Future<ChildJvm> run : threads.invokeAll(List.of(jvm, jvm, jvm))) {
                assertMentions(run.get().output(), "found " + files().getFirst());
            }
        }
        assertEquals(1, files().size());
    }

    @Test
    void libraryPathComesBeforeTheJar() throws Exception {
        Path own = Files.copy(JdkLibrary.FILE, temporary.resolve(FILE));

        assertMentions(
                load(temporary.toString(), "-D" + PROPERTY + "=" + folder).output(), "found " + own);
        assertFalse(Files.exists(folder));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it is for Unix")
    void aUserWithNoHomeUnpacksAmongTheTemporaryFiles() throws Exception {
        ChildJvm run = load("", "-Duser.home=?", "-Djava.io.tmpdir=" + temporary);

        assertMentions(run.output(), "found " + temporary.resolve("ferrule-natives-"));
    }

    @Test
    void anAbsentJarGivesNoFile() throws IOException {
        assertNull(new NativesJar("absent", "absent").unpack());
    }

    @Test
    void aFileLiesUnderItsHashAndIsWrittenOnce() throws IOException {
        Path file = store(ABC);

        assertEquals(folder.resolve(SHA1_OF_ABC).resolve("lib"), file);
        assertEquals(file, UnpackedLibraries.store("lib", SHA1_OF_ABC, ABC.length, InputStream.nullInputStream()));
        assertArrayEquals(ABC, Files.readAllBytes(file));
    }

    @Test
    void aCutFileIsWrittenAgain() throws IOException {
        Files.write(store(ABC), new byte[1]);

        assertArrayEquals(ABC, Files.readAllBytes(store(ABC)));
    }

    @Test
    void contentThatDoesNotMatchItsHashLeavesNothing() throws IOException {
        assertRefused(IOException.class, () -> store(new byte[3]), "does not match");

        assertEquals(List.of(), files());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it is for Unix")
    void theFolderIsPrivateAndASharedOneIsRefused() throws IOException {
        store(ABC);
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)));

        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwx---"));

        assertRefused(IOException.class, () -> store(ABC), "another user can write", PROPERTY);
    }
}
