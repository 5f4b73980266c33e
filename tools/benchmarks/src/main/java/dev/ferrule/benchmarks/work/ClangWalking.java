package dev.ferrule.benchmarks.work;

import static dev.ferrule.llvm.ClangIndex.CXChildVisit_Continue;
import static dev.ferrule.llvm.ClangIndex.clang_createIndex;
import static dev.ferrule.llvm.ClangIndex.clang_disposeString;
import static dev.ferrule.llvm.ClangIndex.clang_getCString;
import static dev.ferrule.llvm.ClangIndex.clang_getCursorKind;
import static dev.ferrule.llvm.ClangIndex.clang_getCursorSpelling;
import static dev.ferrule.llvm.ClangIndex.clang_getCursorType;
import static dev.ferrule.llvm.ClangIndex.clang_getTranslationUnitCursor;
import static dev.ferrule.llvm.ClangIndex.clang_parseTranslationUnit;
import static dev.ferrule.llvm.ClangIndex.clang_visitChildren;

import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXCursorVisitor;
import dev.ferrule.llvm.CXString;
import dev.ferrule.llvm.CXType;
import dev.ferrule.llvm.CXUnsavedFile;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.MemoryUtil;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Visiting a C file's cursors, which go to and from libclang by value. An operation is one cursor. */
@State(Scope.Thread)
public class ClangWalking extends Crowded {
    private static final int VARIABLES = 5000;

    private final CXCursor root = parse();
    private final CXCursorVisitor visitor = CXCursorVisitor.create((cursor, parent, data) -> describe(cursor));
    private long sum;

    private static CXCursor parse() {
        String source = IntStream.range(0, VARIABLES)
                .mapToObj(i -> "extern int variable" + i + ";")
                .collect(Collectors.joining("\n"));
        CXUnsavedFile.Buffer file = CXUnsavedFile.calloc(1)
                .Filename(MemoryUtil.memUTF8("many.c"))
                .Contents(MemoryUtil.memUTF8(source, false));
        long unit = clang_parseTranslationUnit(clang_createIndex(false, false), "many.c", null, file, 0);
        return clang_getTranslationUnitCursor(unit, CXCursor.malloc());
    }

    private int describe(CXCursor cursor) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            sum += clang_getCursorKind(cursor)
                    + (long) clang_getCursorType(cursor, CXType.malloc(stack)).kind();
            CXString name = clang_getCursorSpelling(cursor, CXString.malloc(stack));
            sum += Objects.requireNonNull(clang_getCString(name)).length();
            clang_disposeString(name);
        }
        return CXChildVisit_Continue;
    }

    @Benchmark
    @OperationsPerInvocation(VARIABLES)
    public long clangWalk() {
        clang_visitChildren(root, visitor, 0);
        return sum;
    }
}
