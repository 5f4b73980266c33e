package dev.ferrule.llvm;

import static dev.ferrule.llvm.ClangBuildSystem.*;
import static dev.ferrule.llvm.ClangDocumentation.*;
import static dev.ferrule.llvm.ClangIndex.*;
import static dev.ferrule.llvm.ClangRewrite.*;
import static dev.ferrule.system.MemoryUtil.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.util.ClangStrings;
import dev.ferrule.llvm.util.TranslationUnit;
import dev.ferrule.system.MemoryStack;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClangBindingTest {
    private final MemoryStack stack = MemoryStack.stackPush();

    @AfterEach
    void pop() {
        stack.close();
    }

    @Test
    void indexerCallbacksCanBeFilledIn(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.c"), "int a; int f(void) { return a; }");
        List<String> seen = new CopyOnWriteArrayList<>();
        long index = clang_createIndex(false, false);
        long action = clang_IndexAction_create(index);
        try (IndexerIndexDeclaration declared = IndexerIndexDeclaration.create((data, info) -> seen.add(
                        "declares " + CXIdxDeclInfo.create(info).entityInfo().nameString()));
                IndexerIndexEntityReference used = IndexerIndexEntityReference.create((data, info) -> seen.add("uses "
                        + CXIdxEntityRefInfo.create(info).referencedEntity().nameString()))) {
            IndexerCallbacks callbacks =
                    IndexerCallbacks.calloc(stack).indexDeclaration(declared).indexEntityReference(used);

            assertEquals(
                    0,
                    clang_indexSourceFile(
                            action, NULL, callbacks, IndexerCallbacks.SIZEOF, 0, file.toString(), null, null, null, 0));
            assertThrows(
                    IllegalArgumentException.class,
                    () -> clang_indexSourceFile(
                            action,
                            NULL,
                            callbacks,
                            IndexerCallbacks.SIZEOF,
                            0,
                            "a.c",
                            null,
                            unsaved("int b;"),
                            null,
                            0));
        }
        clang_IndexAction_dispose(action);
        clang_disposeIndex(index);

        assertEquals(List.of("declares a", "declares f", "uses a"), seen);
    }

    @Test
    void libclangAcceptsTheLayoutOfIndexOptions() {
        // libclang returns NULL unless Size is its own sizeof.
        long index = clang_createIndexWithOptions(CXIndexOptions.calloc(stack)
                .Size$Default()
                .ThreadBackgroundPriorityForEditing(CXChoice_Enabled)
                .StorePreamblesInMemory(true));

        assertEquals(CXGlobalOpt_ThreadBackgroundPriorityForEditing, clang_CXIndex_getGlobalOptions(index));
        clang_disposeIndex(index);
    }

    @Test
    void readsDocumentation() {
        try (TranslationUnit unit =
                TranslationUnit.parseText("a.c", "/** Doubles. \\param n the input */ int twice(int n);")) {
            CXComment comment = clang_Cursor_getParsedComment(first(unit), CXComment.malloc(stack));
            CXComment parameter = clang_Comment_getChild(comment, 1, CXComment.malloc(stack));

            assertEquals("n", ClangStrings.read(text -> clang_ParamCommandComment_getParamName(parameter, text)));
        }
    }

    @Test
    void rewritesAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.c"), "int a;");
        try (TranslationUnit unit = TranslationUnit.parse(file)) {
            long rewriter = clang_CXRewriter_create(unit.handle());
            clang_CXRewriter_insertTextBefore(
                    rewriter, clang_getCursorLocation(first(unit), CXSourceLocation.malloc(stack)), "*");
            assertFalse(clang_CXRewriter_overwriteChangedFiles(rewriter));
            clang_CXRewriter_dispose(rewriter);
        }
        assertEquals("int *a;", Files.readString(file));
    }

    @Test
    void completesCode() {
        String source = "struct P { int y, x; } p; int f(void) { return p.\nx; }";
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", source)) {
            CXCodeCompleteResults results = clang_codeCompleteAt(unit.handle(), "a.c", 2, 1, unsaved(source), 0);
            clang_sortCodeCompletionResults(results.Results());

            assertEquals(
                    List.of("x", "y"),
                    results.Results().stream()
                            .map(result -> ClangStrings.read(
                                    text -> clang_getCompletionChunkText(result.CompletionString(), 1, text)))
                            .toList());
            clang_disposeCodeCompleteResults(results);
        }
    }

    @Test
    void passesAStructOfCallbacksByValue() {
        List<Integer> columns = new ArrayList<>();
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "int a; int *b = &a;");
                CXCursorAndRangeVisit visit = CXCursorAndRangeVisit.create((context, cursor, range) -> {
                    columns.add(unit.keep(cursor).location().column());
                    return CXVisit_Continue;
                })) {
            long file = clang_getFile(unit.handle(), "a.c");
            clang_findReferencesInFile(
                    first(unit), file, CXCursorAndRangeVisitor.calloc(stack).visit(visit));

            assertEquals(List.of(5, 18), columns);
            assertEquals("int a; int *b = &a;", memUTF8(clang_getFileContents(unit.handle(), file)));
        }
    }

    @Test
    void aVisitorsExceptionStopsTheWalkAndReachesTheCaller() {
        List<String> visited = new ArrayList<>();
        try (TranslationUnit unit = TranslationUnit.parseText("a.c", "int a, b;")) {
            assertThrows(
                    ArithmeticException.class,
                    () -> clang_visitChildren(
                            unit.cursor().toStruct(stack),
                            (cursor, parent, data) -> {
                                visited.add(unit.keep(cursor).spelling());
                                throw new ArithmeticException();
                            },
                            NULL));
        }
        assertEquals(List.of("a"), visited);
    }

    @Test
    void writesAModuleMap() {
        long descriptor = clang_ModuleMapDescriptor_create(0);
        clang_ModuleMapDescriptor_setFrameworkModuleName(descriptor, "Shapes");
        PointerBuffer text = stack.mallocPointer(1);
        IntBuffer size = stack.mallocInt(1);
        clang_ModuleMapDescriptor_writeToBuffer(descriptor, 0, text, size);
        ByteBuffer map = memByteBuffer(text.get(0), size.get(0));

        assertTrue(memUTF8(map).startsWith("framework module Shapes"));
        clang_free(map);
        clang_ModuleMapDescriptor_dispose(descriptor);
    }

    @Test
    void theNullThatAFailedParseLeavesIsRefusedButCanBeDisposedOf() {
        assertThrows(NullPointerException.class, () -> clang_getTranslationUnitCursor(NULL, CXCursor.malloc(stack)));
        assertThrows(NullPointerException.class, () -> clang_getNumDiagnostics(NULL));
        assertDoesNotThrow(() -> clang_disposeTranslationUnit(NULL));
    }

    @Test
    void takingAStringEmptiesIt() {
        CXString version = clang_getClangVersion(CXString.malloc(stack));

        assertTrue(ClangStrings.take(version).contains("clang version"));
        assertEquals("", ClangStrings.take(version));
    }

    private CXUnsavedFile.Buffer unsaved(String source) {
        return CXUnsavedFile.calloc(1, stack).Filename(stack.UTF8("a.c")).Contents(stack.UTF8(source, false));
    }

    private CXCursor first(TranslationUnit unit) {
        return unit.cursor().children().findFirst().orElseThrow().toStruct(stack);
    }
}
