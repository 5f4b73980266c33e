package dev.ferrule.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a program ended in a JVM of its own, for settings that a JVM reads only once. */
public record ChildJvm(int exitCode, String output) {
    public static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

    public static ChildJvm run(Class<?> main, String... options) throws IOException, InterruptedException {
        return run(Map.of(), main, options);
    }

    public static ChildJvm run(Map<String, String> environment, Class<?> main, String... options)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--illegal-native-access=deny"));
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new ChildJvm(process.waitFor(), output);
    }
}
