package dev.ferrule.llvm.util;

import dev.ferrule.llvm.ClangIndex;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds Clang's resource directory, whose {@code include} folder has {@code stddef.h} and its kin. */
final class BuiltinHeaders {
    static final String PROPERTY = "ferrule.clang.resourceDir";

    static final String ADVICE = ". Clang's builtin headers, such as stddef.h, are not beside libclang: install them,"
            + " or set -D" + PROPERTY + " to the folder that holds include/stddef.h";

    private static final Pattern VERSION = Pattern.compile("version ((\\d+)[.\\d]*)");

    private BuiltinHeaders() {}

    static Optional<Path> find() {
        String chosen = System.getProperty(PROPERTY, "");
        if (chosen.isEmpty()) {
            return search(libraryFolders(), ClangStrings.read(ClangIndex::clang_getClangVersion));
        }
        Path directory = Path.of(chosen).toAbsolutePath();
        if (!hasHeaders(directory)) {
            throw new IllegalStateException("Cannot find Clang's builtin headers: -D" + PROPERTY + " names " + directory
                    + ", which has no include/stddef.h. Name the folder that 'clang -print-resource-dir' prints.");
        }
        return Optional.of(directory);
    }

    /** Looks only for headers of the library's own major version, since they use its builtins. */
    static Optional<Path> search(List<Path> libraryFolders, String clangVersion) {
        Matcher version = VERSION.matcher(clangVersion);
        if (!version.find()) {
            return Optional.empty();
        }
        // The folder is named for the full version up to Clang 15, and for the major one since.
        List<String> names = List.of(version.group(2), version.group(1));
        // In turn: LLVM's own layout, a DLL in bin, and Debian's multiarch folder.
        List<String> parents = List.of("clang", "../lib/clang", "../llvm-" + version.group(2) + "/lib/clang");
        return libraryFolders.stream()
                .flatMap(folder -> parents.stream().map(folder::resolve))
                .flatMap(parent -> names.stream().map(parent::resolve))
                .filter(BuiltinHeaders::hasHeaders)
                .findFirst();
    }

    private static boolean hasHeaders(Path directory) {
        return Files.isRegularFile(directory.resolve("include/stddef.h"));
    }

    private static List<Path> libraryFolders() {
        List<Path> folders = new ArrayList<>();
        Optional.ofNullable(ClangIndex.getLibrary().getPath())
                .map(library -> Path.of(library).getParent())
                .ifPresent(folders::add);
        Stream.ofNullable(System.getenv("FERRULE_LIBRARY_PATH"))
                .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
                .filter(folder -> !folder.isEmpty())
                .forEach(folder -> folders.add(Path.of(folder).toAbsolutePath()));
        return folders;
    }
}
