package dev.ferrule.llvm.util;

import java.nio.file.Path;
import java.util.List;

/**
 * How a build compiles one file. {@link TranslationUnit#parse(CompileCommand, String...)} takes it as it stands.
 *
 * @param directory where the compiler runs, made absolute
 * @param file the source file, made absolute from that directory
 * @param commandLine the compiler's name, then its arguments
 */
public record CompileCommand(Path directory, Path file, List<String> commandLine) {
    /**
     * Makes the paths absolute, and copies the command line.
     *
     * @throws IllegalArgumentException if the command line is empty
     */
    public CompileCommand {
        if (commandLine.isEmpty()) {
            throw new IllegalArgumentException(
                    "The command line for " + file + " is empty. Start it with the compiler's name.");
        }
        directory = directory.toAbsolutePath();
        file = directory.resolve(file);
        commandLine = List.copyOf(commandLine);
    }
}
