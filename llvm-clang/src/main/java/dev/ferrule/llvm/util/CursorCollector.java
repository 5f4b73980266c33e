package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.CXChildVisit_Recurse;
import static dev.ferrule.llvm.ClangIndex.clang_visitChildren;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.llvm.CXCursorVisitor;
import dev.ferrule.system.MemoryStack;
import java.util.ArrayList;
import java.util.List;

/** Gathers the cursors below one cursor. A unit's walks share one callback, which costs more than a small walk. */
final class CursorCollector implements AutoCloseable {
    private final CXCursorVisitor visitor;

    /** Where the walk began, then what it has come by. */
    private List<Cursor> found = List.of();

    CursorCollector(TranslationUnit unit) {
        visitor = CXCursorVisitor.create((cursor, parent, nextStep) -> {
            Cursor start = found.getFirst();
            Cursor above = nextStep == CXChildVisit_Recurse ? found.getLast().ancestor(parent) : start;
            found.add(new Cursor(unit, cursor, above));
            return (int) nextStep;
        });
    }

    List<Cursor> collect(Cursor parent, int nextStep) {
        found = new ArrayList<>(List.of(parent));
        try (MemoryStack stack = stackPush()) {
            clang_visitChildren(parent.toStruct(stack), visitor, nextStep);
            return found.subList(1, found.size());
        } finally {
            found = List.of();
        }
    }

    @Override
    public void close() {
        visitor.free();
    }
}
