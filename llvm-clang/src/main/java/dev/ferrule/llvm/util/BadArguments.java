package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.CXTranslationUnit_SingleFileParse;

import dev.ferrule.internal.library.DeepStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out why libclang refused a command line, which it does not say, by trying parts of it on an empty file. */
final class BadArguments {
    private static final Pattern PASSES_ON = Pattern.compile("-X\\w+|-mllvm");
    private static final Pattern BARE_OPTION = Pattern.compile("-[-A-Za-z_]+");

    private final String name;
    private final CommandLine commandLine;
    private final List<String> accepted = new ArrayList<>();

    private BadArguments(String name, CommandLine commandLine) {
        this.name = name;
        this.commandLine = commandLine;
    }

    static LLVMException explain(String name, CommandLine commandLine) {
        return new LLVMException("Clang cannot parse " + name + ": " + new BadArguments(name, commandLine).cause());
    }

    private String cause() {
        boolean knownLanguage = accepts(List.of());
        List<List<String>> refused = knownLanguage || assumeLanguage() ? refusedOptions() : List.of();
        if (!refused.isEmpty()) {
            return "it refuses "
                    + refused.stream()
                            .map(option -> "\"" + String.join(" ", option) + "\"")
                            .collect(Collectors.joining(" and "))
                    + ". Correct or remove what is misspelt, is for another language or target, or names a second source file.";
        }
        return knownLanguage
                ? "it gives no reason. Check that the file is source text, and the arguments " + commandLine.arguments()
                        + "."
                : "the extension does not give its language. Add \"-xc\" or \"-xc++\".";
    }

    /** A later {@code -x} overrides this one. */
    private boolean assumeLanguage() {
        return accepted.add("-xc") && accepts(List.of());
    }

    private List<List<String>> refusedOptions() {
        List<String> arguments = commandLine.arguments();
        List<List<String>> refused = new ArrayList<>();
        for (int next = 0; next < arguments.size(); ) {
            List<String> option = optionAt(arguments.subList(next, arguments.size()));
            if (!keepIfAccepted(option)) {
                refused.add(option);
            }
            next += option.size();
        }
        // An option may need a later one, as a processor's name needs its --target.
        refused.removeIf(this::keepIfAccepted);
        return refused;
    }

    /** The first word, with what seems to be its value. */
    private static List<String> optionAt(List<String> words) {
        String first = words.getFirst();
        if (first.equals("-Xclang") && words.size() >= 4 && words.get(2).equals(first) && isValue(words.get(3))) {
            return words.subList(0, 4);
        }
        boolean hasValue = words.size() > 1
                && (PASSES_ON.matcher(first).matches()
                        || (BARE_OPTION.matcher(first).matches() && isValue(words.get(1))));
        return words.subList(0, hasValue ? 2 : 1);
    }

    private static boolean isValue(String word) {
        return !word.startsWith("-");
    }

    private boolean keepIfAccepted(List<String> option) {
        return accepts(option) && accepted.addAll(option);
    }

    private boolean accepts(List<String> option) {
        Optional<ParsedUnit> unit = ParsedUnit.parse(
                name,
                "",
                commandLine.with(
                        Stream.concat(accepted.stream(), option.stream()).toList()),
                CXTranslationUnit_SingleFileParse,
                DeepStack.UNCOUNTED_BYTES);
        unit.ifPresent(ParsedUnit::dispose);
        return unit.isPresent();
    }
}
