package dev.ferrule.importer.headers;

import dev.ferrule.importer.ImportException;
import dev.ferrule.llvm.util.Cursor;
import dev.ferrule.llvm.util.Diagnostic;
import dev.ferrule.llvm.util.LLVMException;
import dev.ferrule.llvm.util.TranslationUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes a description for each of some C headers, and prints what it left out. */
public final class HeaderImporter {
    private HeaderImporter() {}

    public static void run(List<String> args) throws IOException {
        List<String> rest = args.stream().skip(2).toList();
        List<String> clangArguments = new ArrayList<>(
                rest.stream().filter(word -> word.startsWith("-")).toList());
        IncludePath includePath = IncludePath.fromEnvironment();
        clangArguments.addAll(includePath.clangArguments());
        List<Path> paths = new ArrayList<>();
        for (String word : rest) {
            if (!word.startsWith("-")) {
                paths.addAll(includePath.headers(word));
            }
        }
        if (paths.isEmpty()) {
            throw new ImportException(
                    "After the source and the api folder, name at least one header, or a folder with some.");
        }
        write(read(new Headers(paths, clangArguments)), args.get(0), Path.of(args.get(1)));
    }

    private static void write(List<Description> descriptions, String source, Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (Description description : descriptions) {
            description.skips().forEach(skip -> System.out.println(description.header() + ": " + skip));
            if (!description.isEmpty() && files.put(description.fileName(), description.text(source)) != null) {
                throw new ImportException("Two headers would be written to " + description.fileName()
                        + ", so nothing was written. Leave one of them out.");
            }
        }
        if (files.isEmpty()) {
            throw new ImportException("The headers declare nothing that can be described, so nothing was written.");
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private static List<Description> read(Headers headers) throws IOException {
        try (TranslationUnit unit = headers.parse("")) {
            String errors = unit.diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .limit(20)
                    .map(Diagnostic::toString)
                    .collect(Collectors.joining("\n"));
            if (!errors.isEmpty()) {
                throw new ImportException("The headers do not compile as C, so nothing was written.\n" + errors);
            }
            List<Cursor> topLevel = unit.cursor().children().toList();
            headers.adoptFragments(topLevel);
            MacroReader.read(headers, topLevel);
            DeclarationReader.read(headers, topLevel);
            return headers.descriptions();
        } catch (LLVMException | UnsatisfiedLinkError refusal) {
            throw new ImportException(String.valueOf(refusal.getMessage()), refusal);
        }
    }
}
