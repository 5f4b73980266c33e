package dev.ferrule.examples.outline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.*;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutlineTest {
    @TempDir
    Path project;

    private record Result(int status, String out, String err) {}

    @Test
    void outlinesCAndCppAndListsASharedHeaderOnce() throws IOException {
        Files.createDirectories(project.resolve("my include"));
        write("my include/point.h", "#include <stddef.h>\nstruct Point { size_t x; };");
        write("a.c", "#include <point.h>\nint NAME(struct Point *p) { int local = 0; return local; }");
        write("b.cpp", "#include <point.h>\nnamespace geo {\nclass Line {\n  double length() const;\n};\n}");
        write("compile_commands.json", """
                [{"directory": "%1$s", "file": "a.c",
                  "command": "gcc \\"-Imy include\\" -DNAME=area -Werror -Wlogical-op -MD -MF a.d -o a.o -c a.c"},
                 {"directory": "%1$s", "file": "%1$s/b.cpp", "arguments": ["g++", "-I", "my include", "-c", "./b.cpp"]}]
                """.formatted(project));

        assertEquals(new Result(0, """
                a.c
                     2  area(struct Point *): int
                b.cpp
                     2  namespace geo
                     3    class Line
                     4      length(): double
                my include/point.h
                     2  struct Point
                     2    x: size_t
                """, ""), run(project.resolve("compile_commands.json")));
        assertFalse(Files.exists(project.resolve("a.d")));
    }

    @Test
    void aMissingOrFaultyFileDoesNotStopTheOthers() throws IOException {
        write("bad.c", "int good;\nint bad = ;");
        write("compile_commands.json", """
                [{"directory": "%1$s", "file": "gone.c", "command": "cc gone.c"},
                 {"directory": "%1$s", "file": "bad.c", "command": "cc bad.c"}]
                """.formatted(project));

        Result result = run(project);

        assertEquals(1, result.status());
        assertTrue(result.out().contains("good: int"), result::toString);
        assertEquals("gone.c: no such file\nbad.c:2:11: error: expected expression\n", result.err());
    }

    @Test
    void aMissingOrBrokenDatabaseIsNamed() throws IOException {
        String missing = run(project).err();
        write("compile_commands.json", "{}");
        String broken = run(project).err();

        assertTrue(missing.startsWith("compile_commands.json does not exist"), missing);
        assertTrue(broken.startsWith("compile_commands.json is not a compilation database"), broken);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(project.resolve(name), text);
    }

    private Result run(Path argument) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Outline.run(
                List.of(argument.toString()), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
        String prefix = project + File.separator;
        return new Result(
                status,
                out.toString(UTF_8).replace(prefix, ""),
                err.toString(UTF_8).replace(prefix, ""));
    }
}
