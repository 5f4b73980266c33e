package dev.ferrule.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Brings the generated files up to date. An unchanged file keeps its time stamp, so that javac can skip it. */
final class OutputFolder {
    private OutputFolder() {}

    /** Each key is a path that starts with {@code java/}. Nothing else is touched. */
    static void update(Path folder, Map<String, String> files) throws IOException {
        Set<Path> current = new HashSet<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            byte[] content = file.getValue().getBytes(UTF_8);
            if (!Files.exists(path) || !Arrays.equals(Files.readAllBytes(path), content)) {
                Files.createDirectories(path.getParent());
                Files.write(path, content);
            }
            current.add(path);
        }
        try (Stream<Path> paths = Files.walk(Files.createDirectories(folder.resolve("java")))) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                if (!current.contains(path)) {
                    Files.delete(path);
                }
            }
        }
    }
}
