package dev.ferrule.importer.headers;

import static dev.ferrule.llvm.ClangIndex.CXCursor_InclusionDirective;
import static dev.ferrule.llvm.ClangIndex.CXTranslationUnit_DetailedPreprocessingRecord;
import static dev.ferrule.llvm.ClangIndex.clang_getFileName;

import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.ClangStrings;
import dev.ferrule.llvm.util.Cursor;
import dev.ferrule.llvm.util.TranslationUnit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The headers to import: parses them together, and knows which of them a declaration belongs to. */
final class Headers {
    private final List<String> clangArguments = new ArrayList<>(List.of("-w", "-ferror-limit=0"));
    private final List<Description> descriptions = new ArrayList<>();
    private final Map<Path, Description> owners = new HashMap<>();
    private final Map<String, Path> realPaths = new HashMap<>();

    Headers(List<Path> paths, List<String> userArguments) throws IOException {
        clangArguments.addAll(userArguments);
        // Sorted, so that the order on the command line cannot change the result.
        for (Path path : paths.stream().distinct().sorted().toList()) {
            Description description = new Description(path.getFileName().toString());
            descriptions.add(description);
            owners.put(path.toRealPath(), description);
            clangArguments.addAll(List.of("-include", path.toAbsolutePath().toString()));
        }
    }

    /** Parses the headers, followed by some more C. */
    TranslationUnit parse(String source) {
        return TranslationUnit.parseText(
                "import.c", source, clangArguments, CXTranslationUnit_DetailedPreprocessingRecord);
    }

    /** Counts a list such as LLVM's {@code Targets.def} as part of the header that expands it. */
    void adoptFragments(List<Cursor> topLevel) {
        for (Cursor cursor : topLevel) {
            if (cursor.kind() == CXCursor_InclusionDirective
                    && cursor.spelling().matches(".*\\.(def|inc)")) {
                long file = cursor.get(ClangIndex::clang_getIncludedFile);
                Path fragment = realPath(ClangStrings.read(name -> clang_getFileName(file, name)));
                owner(cursor).ifPresent(description -> owners.putIfAbsent(fragment, description));
            }
        }
    }

    /** The description that a declaration goes in; none if it is from another header. */
    Optional<Description> owner(Cursor cursor) {
        String file = cursor.location().file();
        return file.isEmpty() ? Optional.empty() : Optional.ofNullable(owners.get(realPath(file)));
    }

    List<Description> descriptions() {
        return descriptions;
    }

    private Path realPath(String file) {
        return realPaths.computeIfAbsent(file, name -> {
            try {
                return Path.of(name).toRealPath();
            } catch (IOException vanished) {
                throw new UncheckedIOException(vanished);
            }
        });
    }
}
