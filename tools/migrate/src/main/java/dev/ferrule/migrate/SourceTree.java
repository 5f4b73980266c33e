package dev.ferrule.migrate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds, reads and writes the user's files. A file that it cannot handle goes to {@code skipped}. */
final class SourceTree {
    private final Charset encoding;
    private final Consumer<Note> skipped;

    SourceTree(Charset encoding, Consumer<Note> skipped) {
        this.encoding = encoding;
        this.skipped = skipped;
    }

    List<SourceFile> read(List<Path> starts) throws IOException {
        var finder = new Finder();
        for (Path start : starts) {
            finder.start = start;
            Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
        }
        if (finder.found.isEmpty()) {
            throw new UsageException("no Java sources in "
                    + String.join(", ", starts.stream().map(Path::toString).toList()));
        }
        finder.found.sort(Comparator.naturalOrder());

        List<SourceFile> files = new ArrayList<>();
        for (Path path : finder.found) {
            try {
                if (path.toString().endsWith(".java")) {
                    files.add(new SourceFile(path, Files.readString(path, encoding)));
                } else if (Files.readString(path, ISO_8859_1).contains(Catalog.LWJGL)) {
                    skip(path, "it is not Java; change its imports by hand");
                }
            } catch (CharacterCodingException _) {
                skip(path, "it is not " + encoding + " text; name its encoding with " + Caller.CURRENT.encodingOption);
            } catch (IOException failure) {
                skip(path, "it cannot be read: " + failure);
            }
        }
        return files;
    }

    /** Writes the whole file or nothing, and tells which. */
    boolean write(Change change) {
        Path path = change.path();
        try {
            if (!Files.exists(path)) {
                Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
                replace(path, change.after());
            } else if (change.isNewFile()) {
                if (!Files.readString(path, encoding).equals(change.after())) {
                    return skip(path, "it is in the way of a bridge class; run on the whole source folder");
                }
            } else if (Files.isWritable(path)) {
                replace(path.toRealPath(), change.after());
            } else {
                return skip(path, "it is read-only; make it writable and run again");
            }
            return true;
        } catch (IOException failure) {
            return skip(path, "it cannot be written: " + failure);
        }
    }

    private void replace(Path path, String text) throws IOException {
        Path draft = path.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            if (Files.exists(path)) {
                Files.copy(path, draft, COPY_ATTRIBUTES); // For its permissions.
            }
            Files.writeString(draft, text, encoding);
            Files.move(draft, path, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private boolean skip(Path path, String reason) {
        skipped.accept(new Note(path, 0, reason));
        return false;
    }

    private final class Finder extends SimpleFileVisitor<Path> {
        private final List<Path> found = new ArrayList<>();
        private final Set<Path> seen = new HashSet<>();
        private Path start = Path.of("");

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean ignored = !folder.equals(start) && (isHiddenOrLink(folder) || isBuildOutput(folder));
            return ignored ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
            boolean wanted = attributes.isRegularFile()
                    && Stream.of(".java", ".kt", ".scala", ".groovy").anyMatch(file.toString()::endsWith)
                    && (file.equals(start) || !isHiddenOrLink(file));
            if (wanted && seen.add(file.toRealPath())) {
                found.add(file.normalize());
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!Files.isSymbolicLink(file)) {
                skip(file, "it cannot be read: " + failure);
            }
            return FileVisitResult.CONTINUE;
        }

        // A link may lead out of the folder that the user named.
        private static boolean isHiddenOrLink(Path path) {
            return String.valueOf(path.getFileName()).startsWith(".") || Files.isSymbolicLink(path);
        }

        private static boolean isBuildOutput(Path folder) {
            return (folder.endsWith("target") || folder.endsWith("build"))
                    && Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                            .anyMatch(script -> Files.exists(folder.resolveSibling(script)));
        }
    }
}
