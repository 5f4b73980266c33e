package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.clang_visitChildren;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.llvm.CXCursorVisitor;
import dev.ferrule.system.MemoryStack;
import java.util.ArrayList;
import java.util.List;

/** Gathers the cursors below one cursor. All walks share one callback, since making one costs more than a small walk. */
final class CursorCollector {
    private record Walk(TranslationUnit unit, List<Cursor> found) {}

    private static final ScopedValue<Walk> WALK = ScopedValue.newInstance();

    private static final CXCursorVisitor VISITOR = CXCursorVisitor.create((cursor, parent, nextStep) -> {
        Walk walk = WALK.get();
        walk.found().add(new Cursor(walk.unit(), cursor));
        return (int) nextStep;
    });

    private CursorCollector() {}

    static List<Cursor> collect(TranslationUnit unit, Cursor parent, int nextStep) {
        Walk walk = new Walk(unit, new ArrayList<>());
        try (MemoryStack stack = stackPush()) {
            ScopedValue.where(WALK, walk).run(() -> clang_visitChildren(parent.toStruct(stack), VISITOR, nextStep));
        }
        return walk.found();
    }
}
