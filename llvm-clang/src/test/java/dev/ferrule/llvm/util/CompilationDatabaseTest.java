package dev.ferrule.llvm.util;

import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompilationDatabaseTest {
    @TempDir
    Path project;

    private Path build;
    private Path database;

    @BeforeEach
    void writeProject() throws IOException {
        build = Files.createDirectory(project.resolve("build 形"));
        database = build.resolve("compile_commands.json");
        Files.writeString(Files.createDirectory(project.resolve("my include")).resolve("a.h"), "int fromHeader;");
        Files.writeString(project.resolve("a.c"), "#include <a.h>\nint NAME;");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gcc '-I../my include' -DNAME=n -Werror -Wlogical-op -MD -MT a.o -MF a.d -o a.o -c ../a.c",
                "ccache /usr/bin/cc -I '../my include' -D NAME=n -Wp,-MMD,a.d -save-temps -Werror -Wl,-s -lm .././a.c",
                "clang @flags.rsp --serialize-diagnostics a.dia -MJ a.json -c -- ../a.c",
                "clang-cl /nologo '/I../my include' /DNAME=n -MD /showIncludes /Foa.obj /c ../a.c"
            })
    void aCommandParsesAsItStandsAndWritesNothing(String command) throws IOException {
        Path flags = Files.writeString(build.resolve("flags.rsp"), "\"-I../my include\"\r\n-DNAME=n");
        writeDatabase(command);
        Path workingDirectory = Path.of(".").toRealPath();

        try (TranslationUnit unit =
                TranslationUnit.parse(CompilationDatabase.read(build).getFirst())) {
            assertEquals(List.of(), unit.diagnostics());
            assertEquals(
                    List.of(
                            "fromHeader " + project.resolve("my include/a.h") + " false",
                            "n " + project.resolve("a.c") + " true"),
                    unit.cursor()
                            .children()
                            .map(c -> c.spelling() + " " + c.location().file() + " " + c.isInMainFile())
                            .toList());
        }
        try (Stream<Path> files = Files.list(build)) {
            assertEquals(List.of(database, flags), files.sorted().toList());
        }
        assertEquals(workingDirectory, Path.of(".").toRealPath());
    }

    @Test
    void theCompilersNameChoosesTheLanguageAndMoreArgumentsWin() throws IOException {
        Files.writeString(project.resolve("a.c"), "namespace NAME {}");
        CompileCommand command = new CompileCommand(project, Path.of("a.c"), List.of("g++", "-DNAME=old", "a.c"));

        try (TranslationUnit unit = TranslationUnit.parse(command, "-UNAME", "-DNAME=n")) {
            assertEquals(
                    List.of("Namespace n"),
                    unit.cursor()
                            .children()
                            .map(c -> c.kindName() + " " + c.spelling())
                            .toList());
        }
    }

    @Test
    void aByteOrderMarkAndARelativeDirectoryAreRead() throws IOException {
        Files.writeString(
                database,
                "\uFEFF[\r\n{\"directory\": \"..\", \"file\": \"a.c\", \"arguments\": [\"cc\", \"a.c\"]}\r\n]");

        assertEquals(
                project.resolve("a.c"),
                CompilationDatabase.read(database).getFirst().file().normalize());
    }

    @Test
    void aBadArgumentIsNamed() throws IOException {
        writeDatabase("cc -O2 -std=c42 -c ../a.c");
        CompileCommand command = CompilationDatabase.read(build).getFirst();

        String message = assertThrows(LLVMException.class, () -> TranslationUnit.parse(command))
                .getMessage();

        assertTrue(message.contains("refuses \"-std=c42\". "), message);
    }

    @Test
    void aFaultyDatabaseIsNamed() throws IOException {
        assertRefused(build, "does not exist");
        assertRefused(project.resolve("a.c"), "is not named compile_commands.json");
        Files.writeString(database, "[{\"file\": \"a.c\"}]");
        assertRefused(build, "is not a compilation database");
        Files.writeString(database, "[]");
        assertEquals(List.of(), CompilationDatabase.read(build));
    }

    private void writeDatabase(String command) throws IOException {
        Files.writeString(database, """
                [{"directory": "%s", "file": "../a.c", "command": "%s"}]
                """.formatted(build, command));
    }

    private static void assertRefused(Path path, String phrase) {
        String message = assertThrows(IOException.class, () -> CompilationDatabase.read(path))
                .getMessage();
        assertTrue(message.contains(phrase), message);
    }
}
