package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.clang_visitChildren;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.llvm.CXCursorVisitor;
import dev.ferrule.system.MemoryStack;
import java.util.ArrayList;
import java.util.List;

/** Gathers the cursors below one cursor. A unit's walks share one callback, which costs more than a small walk. */
final class CursorCollector implements AutoCloseable {
    private final CXCursorVisitor visitor;
    private List<Cursor> found = List.of();

    CursorCollector(TranslationUnit unit) {
        visitor = CXCursorVisitor.create((cursor, _, nextStep) -> {
            found.add(new Cursor(unit, cursor));
            return (int) nextStep;
        });
    }

    List<Cursor> collect(Cursor parent, int nextStep) {
        found = new ArrayList<>();
        try (MemoryStack stack = stackPush()) {
            clang_visitChildren(parent.toStruct(stack), visitor, nextStep);
            return found;
        } finally {
            found = List.of();
        }
    }

    @Override
    public void close() {
        visitor.free();
    }
}
