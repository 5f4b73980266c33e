package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.CXDiagnostic_Error;
import static dev.ferrule.llvm.ClangIndex.CXDiagnostic_Fatal;
import static dev.ferrule.llvm.ClangIndex.CXDiagnostic_Warning;
import static dev.ferrule.llvm.ClangIndex.clang_disposeDiagnostic;
import static dev.ferrule.llvm.ClangIndex.clang_getChildDiagnostics;
import static dev.ferrule.llvm.ClangIndex.clang_getDiagnosticFixIt;
import static dev.ferrule.llvm.ClangIndex.clang_getDiagnosticInSet;
import static dev.ferrule.llvm.ClangIndex.clang_getDiagnosticLocation;
import static dev.ferrule.llvm.ClangIndex.clang_getDiagnosticNumFixIts;
import static dev.ferrule.llvm.ClangIndex.clang_getDiagnosticSetFromTU;
import static dev.ferrule.llvm.ClangIndex.clang_getDiagnosticSeverity;
import static dev.ferrule.llvm.ClangIndex.clang_getDiagnosticSpelling;
import static dev.ferrule.llvm.ClangIndex.clang_getNumDiagnosticsInSet;
import static dev.ferrule.llvm.ClangIndex.clang_getRangeEnd;
import static dev.ferrule.llvm.ClangIndex.clang_getRangeStart;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.CXSourceRange;
import dev.ferrule.llvm.util.Diagnostic.FixIt;
import dev.ferrule.llvm.util.Diagnostic.Severity;
import dev.ferrule.system.MemoryStack;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Copies a translation unit's diagnostics into Java values. */
final class DiagnosticReader {
    /** libclang adds these two arguments itself, even for the driver that does not know them. */
    private static final Pattern LIBCLANGS_OWN =
            Pattern.compile("unknown argument ignored in clang-cl: '-f(no-spell-checking|allow-editor-placeholders)'");

    private final TranslationUnit unit;
    private final String missingHeaderAdvice;
    private final List<Diagnostic> diagnostics = new ArrayList<>();

    private DiagnosticReader(TranslationUnit unit, String missingHeaderAdvice) {
        this.unit = unit;
        this.missingHeaderAdvice = missingHeaderAdvice;
    }

    static List<Diagnostic> read(TranslationUnit unit, String missingHeaderAdvice) {
        DiagnosticReader reader = new DiagnosticReader(unit, missingHeaderAdvice);
        // The unit owns this set and the sets of notes, so none is disposed of here.
        reader.addAll(clang_getDiagnosticSetFromTU(unit.handle()));
        reader.diagnostics.removeIf(
                diagnostic -> LIBCLANGS_OWN.matcher(diagnostic.message()).matches());
        return List.copyOf(reader.diagnostics);
    }

    private void addAll(long set) {
        int count = set == NULL ? 0 : clang_getNumDiagnosticsInSet(set);
        for (int i = 0; i < count; i++) {
            long diagnostic = clang_getDiagnosticInSet(set, i);
            diagnostics.add(copy(diagnostic));
            addAll(clang_getChildDiagnostics(diagnostic));
            clang_disposeDiagnostic(diagnostic);
        }
    }

    private Diagnostic copy(long diagnostic) {
        try (MemoryStack stack = stackPush()) {
            Location place = unit.location(clang_getDiagnosticLocation(diagnostic, CXSourceLocation.malloc(stack)));
            String message = ClangStrings.read(text -> clang_getDiagnosticSpelling(diagnostic, text));
            if (message.endsWith("file not found")) {
                message += missingHeaderAdvice;
            }
            List<FixIt> fixIts = new ArrayList<>();
            for (int i = 0; i < clang_getDiagnosticNumFixIts(diagnostic); i++) {
                fixIts.add(fixIt(diagnostic, i));
            }
            return new Diagnostic(severity(diagnostic), place.file(), place.line(), place.column(), message, fixIts);
        }
    }

    private FixIt fixIt(long diagnostic, int index) {
        try (MemoryStack stack = stackPush()) {
            CXSourceRange range = CXSourceRange.calloc(stack);
            String replacement = ClangStrings.read(text -> clang_getDiagnosticFixIt(diagnostic, index, range, text));
            return new FixIt(
                    unit.location(clang_getRangeStart(range, CXSourceLocation.malloc(stack))),
                    unit.location(clang_getRangeEnd(range, CXSourceLocation.malloc(stack))),
                    replacement);
        }
    }

    private static Severity severity(long diagnostic) {
        return switch (clang_getDiagnosticSeverity(diagnostic)) {
            case CXDiagnostic_Fatal -> Severity.FATAL;
            case CXDiagnostic_Error -> Severity.ERROR;
            case CXDiagnostic_Warning -> Severity.WARNING;
            default -> Severity.NOTE;
        };
    }
}
