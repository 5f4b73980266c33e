package dev.ferrule.migrate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.opencl.CL10;
import dev.ferrule.util.shaderc.Shaderc;
import dev.ferrule.vulkan.VK10;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A user's sources in a temporary folder, and the command run on them. */
final class Project {
    record Run(int status, String output) {
        void assertSays(String text) {
            assertTrue(output.contains(text), output);
        }

        void assertDoesNotSay(String text) {
            assertFalse(output.contains(text), output);
        }
    }

    private static final String FERRULE_JARS = Stream.of(
                    PointerBuffer.class, VK10.class, CL10.class, Shaderc.class, ClangIndex.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .map(location -> Path.of(URI.create(location.toString())).toString())
            .collect(joining(File.pathSeparator));

    private final Path folder;
    private final Path classes;

    Project(Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("src"));
        classes = temporary.resolve("classes");
    }

    static Run command(String... args) throws IOException {
        System.setProperty("ferrule.jars", FERRULE_JARS);
        var output = new ByteArrayOutputStream();
        var printer = new PrintStream(output, true, UTF_8);
        int status = Main.run(List.of(args), printer, printer);
        return new Run(status, output.toString(UTF_8).replace(File.separatorChar, '/'));
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    void add(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        Files.writeString(path(name), text);
    }

    String text(String name) throws IOException {
        return Files.readString(path(name));
    }

    void assertHas(String name, String code) throws IOException {
        assertTrue(text(name).contains(code), text(name));
    }

    Run run(String... options) throws IOException {
        return command(
                Stream.concat(Stream.of(options), Stream.of(folder.toString())).toArray(String[]::new));
    }

    /** Migrates, and checks that a second run finds nothing to change. */
    Run migrate() throws IOException {
        Run first = run("--write");
        Run second = run();
        assertTrue(second.output().startsWith("Nothing to change."), second.output());
        return first;
    }

    /** Also checks that nothing is left for a person, and that the result compiles. */
    Run migrateWithNoHandEdit() throws IOException {
        Run run = migrate();
        assertEquals(0, run.status(), run.output());
        run.assertDoesNotSay("To do by hand");
        assertCompiles();
        return run;
    }

    /** Runs a class of the migrated program, which has been compiled. */
    void runCompiled(String runnable) throws IOException, ReflectiveOperationException {
        try (var loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass(runnable)
                    .asSubclass(Runnable.class)
                    .getConstructor()
                    .newInstance()
                    .run();
        }
    }

    void assertCompiles() throws IOException {
        List<String> args = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        if (Files.exists(path("module-info.java"))) {
            String modules = Libraries.ofThisProcess().jars().stream()
                    .map(Path::toString)
                    .collect(joining(File.pathSeparator));
            args.addAll(List.of("--module-path", modules));
        } else {
            args.addAll(List.of("--class-path", System.getProperty("java.class.path")));
        }
        try (Stream<Path> files = Files.walk(folder)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(args::add);
        }
        var errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, args.toArray(String[]::new));
        assertEquals(0, status, errors.toString(UTF_8));
    }
}
