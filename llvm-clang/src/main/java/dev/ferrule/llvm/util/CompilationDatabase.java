package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangCompilationDatabase.*;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.system.MemoryStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads a build's {@code compile_commands.json}.
 *
 * {@snippet :
 * for (CompileCommand command : CompilationDatabase.read(Path.of("build"))) {
 *     try (TranslationUnit unit = TranslationUnit.parse(command)) {
 *         unit.diagnostics().forEach(System.err::println);
 *     }
 * }
 * }
 */
public final class CompilationDatabase {
    private static final String NAME = "compile_commands.json";

    private CompilationDatabase() {}

    /**
     * Reads every command. Nothing is left to close.
     *
     * @param path the build folder, or its {@code compile_commands.json}
     * @return the commands, in the file's order
     * @throws IOException if the file is missing or malformed; Clang prints the details on standard error
     */
    public static List<CompileCommand> read(Path path) throws IOException {
        Path file = (path.endsWith(NAME) ? path : path.resolve(NAME)).toAbsolutePath();
        if (Files.isRegularFile(path) && !path.endsWith(NAME)) {
            throw new IOException(path + " is not named " + NAME + ", and libclang reads no other. Rename or copy it.");
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + " does not exist. CMake writes it when given"
                    + " -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, and Meson always does.");
        }
        Path folder = file.resolveSibling("");
        long database;
        try (MemoryStack stack = stackPush()) {
            database = clang_CompilationDatabase_fromDirectory(folder.toString(), stack.callocInt(1));
        }
        if (database == NULL) {
            throw new IOException(file + " is not a compilation database: see Clang's message on standard error. It"
                    + " must be a JSON array in UTF-8, of objects with directory, file, and command or arguments.");
        }
        long commands = clang_CompilationDatabase_getAllCompileCommands(database);
        try {
            return copyAll(commands, file, folder);
        } finally {
            if (commands != NULL) {
                clang_CompileCommands_dispose(commands);
            }
            clang_CompilationDatabase_dispose(database);
        }
    }

    private static List<CompileCommand> copyAll(long commands, Path database, Path folder) throws IOException {
        if (commands == NULL && Files.exists(folder.resolve("compile_flags.txt"))) {
            throw new IOException("libclang reads the compile_flags.txt beside " + database + " in its place, and that"
                    + " lists no files. Move one of the two to another folder.");
        }
        List<CompileCommand> copies = new ArrayList<>();
        for (int i = 0; commands != NULL && i < clang_CompileCommands_getSize(commands); i++) {
            try {
                copies.add(copy(clang_CompileCommands_getCommand(commands, i), folder));
            } catch (IllegalArgumentException malformed) {
                throw new IOException(database + ", entry " + (i + 1) + ": " + malformed.getMessage(), malformed);
            }
        }
        return List.copyOf(copies);
    }

    private static CompileCommand copy(long command, Path folder) {
        return new CompileCommand(
                folder.resolve(ClangStrings.read(text -> clang_CompileCommand_getDirectory(command, text))),
                Path.of(ClangStrings.read(text -> clang_CompileCommand_getFilename(command, text))),
                IntStream.range(0, clang_CompileCommand_getNumArgs(command))
                        .mapToObj(i -> ClangStrings.read(text -> clang_CompileCommand_getArg(command, i, text)))
                        .toList());
    }
}
