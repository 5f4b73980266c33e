package dev.ferrule.importer.headers;

import dev.ferrule.importer.ImportException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folders in which {@code ./dev} has installed the pinned headers. */
record IncludePath(List<Path> folders) {
    private static final String VARIABLE = "FERRULE_NATIVE_INCLUDE";

    static IncludePath fromEnvironment() {
        return new IncludePath(Stream.ofNullable(System.getenv(VARIABLE))
                .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .toList());
    }

    List<String> clangArguments() {
        return folders.stream().map(folder -> "-I" + folder).toList();
    }

    /** The header of this name, or every header below the folder of this name. The working directory comes first. */
    List<Path> headers(String name) throws IOException {
        Path found = Stream.concat(Stream.of(Path.of(name)), folders.stream().map(folder -> folder.resolve(name)))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new ImportException(
                        "Cannot import " + name + ": it is neither here nor in a folder of " + VARIABLE + "."));
        if (!Files.isDirectory(found)) {
            return List.of(found);
        }
        try (Stream<Path> files = Files.walk(found.toRealPath())) {
            return files.filter(file -> file.toString().endsWith(".h")).toList();
        }
    }
}
