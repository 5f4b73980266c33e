package dev.ferrule.importer.headers;

import static dev.ferrule.llvm.ClangIndex.CXCursor_MacroDefinition;
import static dev.ferrule.llvm.ClangIndex.CXCursor_VarDecl;
import static dev.ferrule.llvm.ClangIndex.CXEval_Float;
import static dev.ferrule.llvm.ClangIndex.CXEval_Int;
import static dev.ferrule.llvm.ClangIndex.CXEval_StrLiteral;
import static dev.ferrule.llvm.ClangIndex.CXType_Float;
import static dev.ferrule.llvm.ClangIndex.clang_EvalResult_dispose;
import static dev.ferrule.llvm.ClangIndex.clang_EvalResult_getAsDouble;
import static dev.ferrule.llvm.ClangIndex.clang_EvalResult_getAsLongLong;
import static dev.ferrule.llvm.ClangIndex.clang_EvalResult_getAsStr;
import static dev.ferrule.llvm.ClangIndex.clang_EvalResult_getKind;
import static dev.ferrule.llvm.ClangIndex.clang_EvalResult_isUnsignedInt;
import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.Cursor;
import dev.ferrule.llvm.util.Diagnostic;
import dev.ferrule.llvm.util.TranslationUnit;
import dev.ferrule.llvm.util.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the value of each constant macro by letting Clang evaluate a variable that the macro initialises. */
final class MacroReader {
    private static final String PROBE = "ferrule_probe_";
    private static final String NOT_CONSTANT = "the macro is not a number or a string";

    private record Macro(String name, Description owner) {}

    private MacroReader() {}

    static void read(Headers headers, List<Cursor> topLevel) {
        List<Macro> pending = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Cursor cursor : topLevel) {
            if (cursor.kind() == CXCursor_MacroDefinition) {
                String name = cursor.spelling();
                headers.owner(cursor).filter(_ -> seen.add(name)).ifPresent(owner -> {
                    if (cursor.get(ClangIndex::clang_Cursor_isMacroFunctionLike)) {
                        owner.skip(name, "the macro takes arguments");
                    } else {
                        pending.add(new Macro(name, owner));
                    }
                });
            }
        }
        for (int done = 0; done < pending.size(); ) {
            done += evaluate(headers, pending.subList(done, pending.size()));
        }
    }

    /** Returns how many macros it settled. One with an open brace swallows the probes after it, which need a new parse. */
    private static int evaluate(Headers headers, List<Macro> macros) {
        String probes = macros.stream()
                .map(macro -> "__auto_type " + PROBE + macro.name() + " = " + macro.name() + ";\n")
                .collect(Collectors.joining());
        try (TranslationUnit unit = headers.parse(probes)) {
            Set<Integer> faultyLines = unit.diagnostics().stream()
                    .filter(Diagnostic::isError)
                    .map(Diagnostic::line)
                    .collect(Collectors.toSet());
            Map<String, Cursor> variables = new HashMap<>();
            unit.cursor()
                    .children()
                    .filter(cursor -> cursor.kind() == CXCursor_VarDecl)
                    .forEach(cursor -> variables.put(cursor.spelling(), cursor));
            for (int i = 0; i < macros.size(); i++) {
                Macro macro = macros.get(i);
                Cursor probe = variables.get(PROBE + macro.name());
                if (probe == null && i > 0) {
                    return i;
                }
                try {
                    if (probe == null || faultyLines.contains(i + 1)) {
                        throw new Unsupported(NOT_CONSTANT);
                    }
                    macro.owner().add(constant(macro.name(), probe));
                } catch (Unsupported skip) {
                    macro.owner().skip(macro.name(), skip.reason());
                }
            }
            return macros.size();
        }
    }

    private static Decl constant(String name, Cursor probe) {
        long result = probe.get(ClangIndex::clang_Cursor_Evaluate);
        if (result == NULL) {
            throw new Unsupported(NOT_CONSTANT);
        }
        try {
            Type type = probe.type().canonical();
            return switch (clang_EvalResult_getKind(result)) {
                case CXEval_Int ->
                    integer(name, type, clang_EvalResult_getAsLongLong(result), clang_EvalResult_isUnsignedInt(result));
                case CXEval_Float -> real(name, type, clang_EvalResult_getAsDouble(result));
                case CXEval_StrLiteral -> string(name, type, String.valueOf(clang_EvalResult_getAsStr(result)));
                default -> throw new Unsupported(NOT_CONSTANT);
            };
        } finally {
            clang_EvalResult_dispose(result);
        }
    }

    private static Decl integer(String name, Type type, long value, boolean unsigned) {
        // Named by width, since a literal that is a long here may be a long long on Windows.
        String width = type.get(ClangIndex::clang_Type_getSizeOf) > Integer.BYTES ? "int64_t" : "int32_t";
        return unsigned
                ? new Decl.Constant(name, CType.named("u" + width), Long.toUnsignedString(value), Attributes.NONE)
                : new Decl.Constant(name, CType.named(width), Long.toString(value), Attributes.NONE);
    }

    private static Decl real(String name, Type type, double value) {
        if (!Double.isFinite(value)) {
            throw new Unsupported("the macro is not a finite number");
        }
        return type.kind() == CXType_Float
                ? new Decl.Constant(name, CType.named("float"), Float.toString((float) value), Attributes.NONE)
                : new Decl.Constant(name, CType.named("double"), Double.toString(value), Attributes.NONE);
    }

    private static Decl string(String name, Type type, String value) {
        if (!type.spelling().equals("char *") || value.chars().anyMatch(Character::isISOControl)) {
            throw new Unsupported("the string has wide or control characters");
        }
        String quoted = '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        return new Decl.Constant(
                name, new CType.Pointer(new CType.Named("char", true), false), quoted, Attributes.NONE);
    }
}
