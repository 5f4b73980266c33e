package dev.ferrule.examples.outline;

import static dev.ferrule.llvm.ClangCompilationDatabase.CXCompilationDatabase_NoError;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompilationDatabase_dispose;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompilationDatabase_fromDirectory;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompilationDatabase_getAllCompileCommands;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompileCommand_getArg;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompileCommand_getDirectory;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompileCommand_getFilename;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompileCommand_getNumArgs;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompileCommands_dispose;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompileCommands_getCommand;
import static dev.ferrule.llvm.ClangCompilationDatabase.clang_CompileCommands_getSize;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.llvm.util.ClangStrings;
import dev.ferrule.system.MemoryStack;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** One entry of a compilation database, with only the arguments that a parse needs. */
record CompileCommand(Path directory, Path file, List<String> arguments) {
    static final String DATABASE = "compile_commands.json";

    /** Options that name an output in the next argument. */
    private static final Set<String> OUTPUTS = Set.of("-o", "-MF", "-MT", "-MQ", "-MJ");

    static List<CompileCommand> readAll(Path folder) throws IOException {
        if (!Files.isRegularFile(folder.resolve(DATABASE))) {
            throw new IOException(folder.resolve(DATABASE) + " does not exist. CMake writes it when given"
                    + " -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, and Meson always does.");
        }
        try (MemoryStack stack = stackPush()) {
            IntBuffer error = stack.callocInt(1);
            long database = clang_CompilationDatabase_fromDirectory(folder.toString(), error);
            if (error.get(0) != CXCompilationDatabase_NoError) {
                throw new IOException(
                        folder.resolve(DATABASE) + " is not a compilation database: see Clang's message.");
            }
            long commands = clang_CompilationDatabase_getAllCompileCommands(database);
            try {
                return IntStream.range(0, clang_CompileCommands_getSize(commands))
                        .mapToObj(i -> read(folder, clang_CompileCommands_getCommand(commands, i)))
                        .toList();
            } finally {
                clang_CompileCommands_dispose(commands);
                clang_CompilationDatabase_dispose(database);
            }
        }
    }

    private static CompileCommand read(Path folder, long command) {
        Path directory = folder.toAbsolutePath()
                .resolve(ClangStrings.read(text -> clang_CompileCommand_getDirectory(command, text)));
        Path file = directory.resolve(ClangStrings.read(text -> clang_CompileCommand_getFilename(command, text)));
        // The first word is the compiler.
        Iterator<String> words = IntStream.range(1, clang_CompileCommand_getNumArgs(command))
                .mapToObj(i -> ClangStrings.read(text -> clang_CompileCommand_getArg(command, i, text)))
                .iterator();
        List<String> arguments = new ArrayList<>(List.of("-working-directory=" + directory));
        while (words.hasNext()) {
            String word = words.next();
            if (OUTPUTS.contains(word) && words.hasNext()) {
                words.next();
            } else if (!writesFiles(word) && !word.equals("--") && !names(word, file, directory)) {
                arguments.add(word);
            }
        }
        // GCC has warnings that Clang lacks, and the project may have made warnings fatal.
        arguments.add("-w");
        return new CompileCommand(directory, file, arguments);
    }

    /** Even a parse would write the build's dependency files. */
    private static boolean writesFiles(String word) {
        return word.matches("-M(M?D|M|P|G|[FTQJ].+)?|-Wp,-MM?D,.*|--?save-temps.*");
    }

    private static boolean names(String word, Path file, Path directory) {
        return !word.startsWith("-") && directory.resolve(word).normalize().equals(file.normalize());
    }
}
