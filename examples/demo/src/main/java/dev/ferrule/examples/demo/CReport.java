package dev.ferrule.examples.demo;

import static java.util.stream.Collectors.joining;

import dev.ferrule.llvm.util.Diagnostic;
import dev.ferrule.llvm.util.TranslationUnit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Parses a C file with libclang, and lists what the translation unit spends its memory on. */
final class CReport {
    private CReport() {}

    static void printSample() throws IOException {
        try (TranslationUnit unit = TranslationUnit.parseText(Sample.C.fileName(), Sample.C.text())) {
            print(Sample.C.title(), unit);
        }
    }

    static void print(Path file, boolean isHeader) throws IOException {
        try (TranslationUnit unit = TranslationUnit.parse(file, isHeader ? "-xc-header" : "-xc")) {
            print(file.toString(), unit);
        }
    }

    private static void print(String title, TranslationUnit unit) {
        List<Diagnostic> diagnostics = unit.diagnostics();
        List<Diagnostic> errors =
                diagnostics.stream().filter(Diagnostic::isError).toList();
        if (!errors.isEmpty()) {
            throw new DemoFailure(title + " does not compile.\n"
                    + errors.stream().map(Diagnostic::toString).collect(joining("\n")));
        }
        Terminal.heading("libclang's memory for " + title);
        Terminal.warnings(diagnostics);
        Table.ofAmounts("Kind", "Bytes", unit.memoryUsage()).print();
    }
}
