package dev.ferrule.examples.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles and runs programs as their user would. */
final class Jvm {
    static final List<String> CLASS_PATH =
            List.of(System.getProperty("java.class.path").split(File.pathSeparator));

    private Jvm() {}

    /** Returns the class path or module path with the compiled classes at its front. */
    static List<String> compile(Path sources, String pathOption, List<String> path, Path classes) throws IOException {
        List<String> args = new ArrayList<>(
                List.of("-proc:none", "-d", classes.toString(), pathOption, String.join(File.pathSeparator, path)));
        try (Stream<Path> files = Files.walk(sources)) {
            files.filter(Files::isRegularFile).forEach(file -> args.add(file.toString()));
        }
        var errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, args.toArray(String[]::new));
        assertEquals(0, status, errors.toString(UTF_8));
        return Stream.concat(Stream.of(classes.toString()), path.stream()).toList();
    }

    /** Checks that the program succeeds, and returns all that it printed. */
    static String run(List<String> classPath, Map<String, String> environment, String... args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "--class-path",
                String.join(File.pathSeparator, classPath)));
        command.addAll(List.of(args));
        Path log = Files.createTempFile("jvm", ".log");
        var builder = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().remove("WAYLAND_DISPLAY");
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertTrue(process.waitFor(5, MINUTES), "the program did not end");
            String output = Files.readString(log).strip();
            assertEquals(0, process.exitValue(), output);
            return output;
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
