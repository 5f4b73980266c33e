package dev.ferrule.safety;

import static dev.ferrule.llvm.ClangIndex.clang_createIndex;
import static dev.ferrule.llvm.ClangIndex.clang_disposeIndex;
import static dev.ferrule.llvm.ClangIndex.clang_disposeString;
import static dev.ferrule.llvm.ClangIndex.clang_disposeTranslationUnit;
import static dev.ferrule.llvm.ClangIndex.clang_getCString;
import static dev.ferrule.llvm.ClangIndex.clang_getCursorSpelling;
import static dev.ferrule.llvm.ClangIndex.clang_getTranslationUnitCursor;
import static dev.ferrule.llvm.ClangIndex.clang_parseTranslationUnit;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXString;
import dev.ferrule.llvm.CXUnsavedFile;
import dev.ferrule.system.MemoryStack;

/** A small C file, parsed by libclang. */
final class ParsedC implements AutoCloseable {
    final long index = clang_createIndex(false, false);
    private final long unit;
    final CXCursor root;

    ParsedC(String source) {
        try (MemoryStack stack = stackPush()) {
            CXUnsavedFile.Buffer file =
                    CXUnsavedFile.calloc(1, stack).Filename(stack.UTF8("a.c")).Contents(stack.UTF8(source, false));
            unit = clang_parseTranslationUnit(index, "a.c", null, file, 0);
            root = clang_getTranslationUnitCursor(unit, CXCursor.create());
        }
    }

    static String nameOf(CXCursor cursor) {
        CXString spelling = clang_getCursorSpelling(cursor, CXString.create());
        String name = clang_getCString(spelling);
        clang_disposeString(spelling);
        return name;
    }

    @Override
    public void close() {
        clang_disposeTranslationUnit(unit);
        clang_disposeIndex(index);
    }
}
