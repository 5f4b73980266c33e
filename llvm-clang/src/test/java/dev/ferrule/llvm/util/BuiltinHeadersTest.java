package dev.ferrule.llvm.util;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltinHeadersTest {
    @TempDir
    Path root;

    @AfterEach
    void forgetTheProperty() {
        System.clearProperty(BuiltinHeaders.PROPERTY);
    }

    @ParameterizedTest
    @CsvSource({
        "lib, lib/clang/22, clang version 22.1.8",
        "lib, lib/clang/15.0.7, clang version 15.0.7",
        "bin, lib/clang/19, clang version 19.1.0",
        "lib/x86_64-linux-gnu, lib/llvm-16/lib/clang/16, Debian clang version 16.0.6 (15~deb12u1)"
    })
    void areFoundBesideTheLibrary(String libraryFolder, String resources, String version) throws IOException {
        List<Path> folders = List.of(Files.createDirectories(root.resolve(libraryFolder)));
        Path expected = install(resources, "");

        assertEquals(
                Optional.of(expected), BuiltinHeaders.search(folders, version).map(Path::normalize));
        assertEquals(Optional.empty(), BuiltinHeaders.search(folders, "clang version 21.1.0"));
    }

    @Test
    void thePropertyWins() throws IOException {
        System.setProperty(
                BuiltinHeaders.PROPERTY, install("mine", "int from_mine;").toString());

        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "#include <stddef.h>")) {
            assertEquals(
                    List.of("from_mine"),
                    unit.cursor().children().map(Cursor::spelling).toList());
        }
    }

    @Test
    void aWrongPropertyIsNamed() {
        System.setProperty(BuiltinHeaders.PROPERTY, root.toString());

        String message = assertThrows(IllegalStateException.class, () -> TranslationUnit.parseText("a.c", ""))
                .getMessage();
        assertTrue(message.contains(BuiltinHeaders.PROPERTY) && message.contains(root.toString()), message);
    }

    private Path install(String resources, String stddef) throws IOException {
        Files.writeString(
                Files.createDirectories(root.resolve(resources + "/include")).resolve("stddef.h"), stddef);
        return root.resolve(resources);
    }
}
