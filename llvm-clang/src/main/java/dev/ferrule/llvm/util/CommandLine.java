package dev.ferrule.llvm.util;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What Clang's driver is given, less the source file.
 *
 * @param start the compiler's name and the helper's settings, which come first so that the caller's own win
 * @param arguments the caller's
 */
record CommandLine(List<String> start, List<String> arguments) {
    /** These name an output in the next word. */
    private static final Set<String> OUTPUT_OPTIONS =
            Set.of("-o", "-MF", "-MT", "-MQ", "-MJ", "--serialize-diagnostics", "-serialize-diagnostics");

    /** Even a parse would write these files, or fail for asking. */
    private static final Pattern WRITES_FILES =
            Pattern.compile("-M(M?D|M|P|G|[FTQJ].+)?|-Wp,-MM?D,.*|--?save-temps.*|--write-(user-)?dependencies");

    private static final Pattern PRINTS_INCLUDES = Pattern.compile("[-/]showIncludes.*");
    private static final Pattern MICROSOFT_DRIVER = Pattern.compile("(?i)(.*[-/\\\\])?cl(\\.exe)?|--driver-mode=cl");

    static CommandLine of(List<String> arguments) {
        return new CommandLine(start("clang", "-fbracket-depth=256"), List.copyOf(arguments));
    }

    /** Leaves out the source file and whatever makes an output. */
    static CommandLine of(CompileCommand command, List<String> more) {
        List<String> words = command.commandLine();
        boolean microsoft = MICROSOFT_DRIVER.matcher(words.getFirst()).matches() || words.contains("--driver-mode=cl");
        // To Microsoft's driver, -MD and -MT choose a runtime library.
        Pattern unwanted = microsoft ? PRINTS_INCLUDES : WRITES_FILES;
        List<String> arguments = new ArrayList<>();
        for (Iterator<String> rest = words.listIterator(1); rest.hasNext(); ) {
            String word = rest.next();
            if (!microsoft && OUTPUT_OPTIONS.contains(word) && rest.hasNext()) {
                rest.next();
            } else if (!unwanted.matcher(word).matches() && !word.equals("--") && !namesSource(word, command)) {
                arguments.add(word);
            }
        }
        // The build's compiler may have warnings that Clang lacks, and may have made warnings fatal.
        arguments.add("-Wno-unknown-warning-option");
        arguments.addAll(more);
        String directory = command.directory().toString();
        return new CommandLine(
                microsoft
                        ? start(words.getFirst(), "-Qunused-arguments", "-Xclang", "-working-directory=" + directory)
                        : start(words.getFirst(), "-Qunused-arguments", "-working-directory=" + directory),
                arguments);
    }

    List<String> words() {
        return Stream.concat(start.stream(), arguments.stream()).toList();
    }

    CommandLine with(List<String> otherArguments) {
        return new CommandLine(start, otherArguments);
    }

    boolean hasBuiltinHeaders() {
        return words().stream().anyMatch(word -> word.startsWith("-resource-dir"));
    }

    private static List<String> start(String compiler, String... settings) {
        // Clang has pragmas that crash it on purpose.
        List<String> words = new ArrayList<>(List.of(compiler, "-Xclang", "-disable-pragma-debug-crash"));
        Optional<Path> builtinHeaders = BuiltinHeaders.find();
        builtinHeaders.ifPresent(folder -> words.add("-resource-dir=" + folder));
        words.addAll(List.of(settings));
        return words;
    }

    private static boolean namesSource(String word, CompileCommand command) {
        try {
            return !word.startsWith("-") && Files.isSameFile(command.directory().resolve(word), command.file());
        } catch (IOException | InvalidPathException notAFile) {
            return false;
        }
    }
}
