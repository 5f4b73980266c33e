package dev.ferrule.llvm;

import static dev.ferrule.llvm.ClangCompilationDatabase.*;
import static dev.ferrule.llvm.ClangDocumentation.*;
import static dev.ferrule.llvm.ClangIndex.*;
import static dev.ferrule.llvm.Refusals.assertRefused;
import static dev.ferrule.system.MemoryUtil.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.llvm.util.ClangStrings;
import dev.ferrule.system.MemoryStack;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClangOwnershipTest {
    private static final String DISPOSE = "clang_disposeTranslationUnit";

    private final MemoryStack stack = MemoryStack.stackPush();
    private final long index = clang_createIndex(false, false);

    @AfterEach
    void dispose() {
        clang_disposeIndex(index);
        stack.close();
    }

    @Test
    void whatLeadsIntoAUnitDiesWithItButStillServesAsAKey() {
        long unit = parse("/** Doc. */ int a;");
        CXCursor cursor = last(root(unit));
        CXType type = clang_getCursorType(cursor, CXType.malloc(stack));
        CXComment comment = clang_Cursor_getParsedComment(cursor, CXComment.malloc(stack));
        CXSourceLocation location = clang_getCursorLocation(cursor, CXSourceLocation.malloc(stack));
        CXSourceRange range = clang_getCursorExtent(cursor, CXSourceRange.malloc(stack));
        ByteBuffer contents = clang_getFileContents(unit, clang_getFile(unit, "a.cpp"));
        long target = clang_getTranslationUnitTargetInfo(unit);
        int hash = clang_hashCursor(cursor);
        clang_disposeTranslationUnit(unit);

        assertRefused(DISPOSE, () -> clang_getCursorSpelling(cursor, CXString.malloc(stack)));
        assertRefused(DISPOSE, () -> clang_Type_getSizeOf(type));
        assertRefused(DISPOSE, () -> clang_Comment_getKind(comment));
        assertRefused(DISPOSE, () -> clang_Location_isFromMainFile(location));
        assertRefused(DISPOSE, () -> clang_getRangeEnd(range, location));
        assertRefused(DISPOSE, () -> clang_TargetInfo_getPointerWidth(target));
        assertRefused(DISPOSE, () -> clang_disposeTranslationUnit(unit));
        assertThrows(IllegalStateException.class, () -> contents.get(0));
        clang_TargetInfo_dispose(target);
        assertEquals(hash, clang_hashCursor(cursor));
        assertEquals(CXCursor_VarDecl, clang_getCursorKind(cursor));
        assertTrue(clang_equalTypes(type, type) && clang_equalLocations(location, location));

        long next = parse("int b;");
        assertEquals(
                CXCursor_TranslationUnit,
                clang_getTranslationUnitCursor(next, cursor).kind());
        clang_disposeTranslationUnit(next);
    }

    @Test
    void aUnitThatIsMadeUnseenMayHaveADeadOnesAddress(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.c"), "int a;");
        List<String> names = new ArrayList<>();
        long action = clang_IndexAction_create(index);
        try (IndexerIndexDeclaration declared = IndexerIndexDeclaration.create((_, info) -> {
            CXCursor cursor = CXIdxDeclInfo.create(info).cursor();
            // Whether malloc reuses an address is up to chance, so this one is made to look dead.
            HandleTable.known("CXTranslationUnit", Domain.PROCESS, cursor.data(2))
                    .expire(DISPOSE, "is gone.");
            names.add(ClangStrings.read(text -> clang_getCursorSpelling(cursor, text)));
        })) {
            IndexerCallbacks callbacks = IndexerCallbacks.calloc(stack).indexDeclaration(declared);
            clang_indexSourceFile(
                    action, NULL, callbacks, IndexerCallbacks.SIZEOF, 0, file.toString(), null, null, null, 0);
        }
        clang_IndexAction_dispose(action);
        assertEquals(List.of("a"), names);
    }

    @Test
    void theLocationsOfEachNewUnitPass() {
        for (int i = 0; i < 10; i++) {
            long unit = parse("int a = b;");
            CXSourceLocation place =
                    clang_getDiagnosticLocation(clang_getDiagnostic(unit, 0), CXSourceLocation.malloc(stack));
            assertTrue(clang_Location_isFromMainFile(place));
            clang_getCursorLocation(last(root(unit)), place);
            clang_disposeTranslationUnit(unit);
        }
    }

    @Test
    void aUnitOutlivesItsIndexUntilItParsesAgain() {
        long other = clang_createIndex(false, false);
        long unit = clang_parseTranslationUnit(other, "a.cpp", null, unsaved("int a;"), 0);
        clang_disposeIndex(other);

        assertEquals(CXCursor_VarDecl, last(root(unit)).kind());
        assertRefused("clang_disposeIndex", () -> clang_reparseTranslationUnit(unit, unsaved("int b;"), 0));
        assertRefused("clang_disposeIndex", () -> clang_disposeIndex(other));
        clang_disposeTranslationUnit(unit);
    }

    @Test
    void diagnosticsBelongToOneParseOfTheirUnit() {
        long unit = parse("int a = b;");
        long set = clang_getDiagnosticSetFromTU(unit);
        long old = clang_getDiagnosticInSet(set, 0);
        clang_disposeDiagnostic(old);
        clang_disposeDiagnosticSet(set);
        assertEquals(1, clang_getNumDiagnosticsInSet(set));
        assertEquals(CXDiagnostic_Error, clang_getDiagnosticSeverity(clang_getDiagnostic(unit, 0)));

        assertEquals(0, clang_reparseTranslationUnit(unit, unsaved("int a = c;"), 0));
        assertRefused("clang_reparseTranslationUnit", () -> clang_getDiagnosticSeverity(old));
        assertRefused("clang_reparseTranslationUnit", () -> clang_disposeDiagnosticSet(set));
        long fresh = clang_getDiagnostic(unit, 0);
        assertEquals(CXDiagnostic_Error, clang_getDiagnosticSeverity(fresh));
        clang_disposeTranslationUnit(unit);
        assertRefused(DISPOSE, () -> clang_getDiagnosticSeverity(fresh));
        clang_disposeDiagnostic(fresh);
    }

    @Test
    void aStringIsDeadUntilItIsFilledAgain() {
        CXString text = CXString.calloc(stack);
        clang_disposeString(text);
        clang_disposeString(text);
        for (int i = 0; i < 2; i++) {
            assertTrue(clang_getCString(clang_getClangVersion(text)).contains("clang"));
            clang_disposeString(text);
            assertRefused("clang_disposeString", () -> clang_getCString(text));
            assertRefused("clang_disposeString", () -> clang_disposeString(text));
        }

        long unit = parse("int a;");
        clang_getPresumedLocation(
                clang_getCursorLocation(last(root(unit)), CXSourceLocation.malloc(stack)),
                CXString.create(text.address(), 1),
                null,
                null);
        assertEquals("a.cpp", ClangStrings.take(text));
        clang_disposeTranslationUnit(unit);
    }

    @Test
    void resourceUsageDiesAndItsStructCanBeFilledAgain() {
        long unit = parse("int a;");
        CXTUResourceUsage usage = CXTUResourceUsage.malloc(stack);
        for (int i = 0; i < 3; i++) {
            CXTUResourceUsageEntry entry =
                    clang_getCXTUResourceUsage(unit, usage).entries().get(0);
            assertEquals(CXTUResourceUsage_AST, entry.kind());
            clang_disposeCXTUResourceUsage(usage);
            assertRefused("clang_disposeCXTUResourceUsage", entry::amount);
            assertRefused("clang_disposeCXTUResourceUsage", usage::entries);
            assertRefused("clang_disposeCXTUResourceUsage", () -> clang_disposeCXTUResourceUsage(usage));
        }
        clang_disposeTranslationUnit(unit);
    }

    @Test
    void arraysDieWhenTheyAreDisposedOf() {
        long unit = parse("struct A { virtual void f(); }; struct B : A { void f(); };");
        PointerBuffer array = stack.callocPointer(1);
        IntBuffer count = stack.callocInt(1);
        CXCursor method = last(last(root(unit)));
        for (int i = 0; i < 3; i++) {
            clang_tokenize(unit, clang_getCursorExtent(method, CXSourceRange.malloc(stack)), array, count);
            CXToken.Buffer tokens = CXToken.create(array.get(0), count.get(0));
            assertThrows(IllegalArgumentException.class, () -> CXToken.create(array.get(0), count.get(0) + 1));
            assertEquals(CXToken_Keyword, clang_getTokenKind(tokens.get(0)));
            clang_disposeTokens(unit, tokens);
            assertRefused("clang_disposeTokens", () -> clang_getTokenKind(tokens.get(0)));
            assertRefused("clang_disposeTokens", () -> nclang_disposeTokens(unit, array.get(0), count.get(0)));

            clang_getOverriddenCursors(method, array, count);
            CXCursor.Buffer overridden = CXCursor.create(array.get(0), count.get(0));
            assertEquals(CXCursor_CXXMethod, overridden.get(0).kind());
            clang_disposeOverriddenCursors(overridden);
            assertRefused("clang_disposeOverriddenCursors", () -> clang_disposeOverriddenCursors(overridden));

            CXStringSet manglings = clang_Cursor_getCXXManglings(method);
            CXString first = manglings.Strings().get(0);
            assertTrue(clang_getCString(first).contains("f"));
            assertThrows(IllegalStateException.class, manglings::free);
            clang_disposeStringSet(manglings);
            assertRefused("clang_disposeStringSet", () -> clang_getCString(first));
        }
        clang_disposeTranslationUnit(unit);
    }

    @Test
    void resultsOutliveTheirUnit() {
        String source = "int answer = 42;\n";
        long unit = parse(source);
        long value = clang_Cursor_Evaluate(last(root(unit)));
        CXCodeCompleteResults completions = clang_codeCompleteAt(unit, "a.cpp", 2, 1, unsaved(source), 0);
        clang_disposeTranslationUnit(unit);

        assertEquals(42, clang_EvalResult_getAsInt(value));
        clang_EvalResult_dispose(value);
        assertRefused("clang_EvalResult_dispose", () -> clang_EvalResult_getAsInt(value));
        CXCompletionResult.Buffer results = completions.Results();
        assertNotEquals(NULL, results.get(0).CompletionString());
        clang_disposeCodeCompleteResults(completions);
        assertRefused("clang_disposeCodeCompleteResults", () -> results.get(0).CursorKind());
        assertRefused("clang_disposeCodeCompleteResults", () -> clang_disposeCodeCompleteResults(completions));
    }

    @Test
    void aCommandBelongsToItsListWhichOutlivesTheDatabase(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("compile_commands.json"),
                "[{\"directory\": \"/src\", \"file\": \"a.c\", \"arguments\": [\"cc\", \"a.c\"]}]");
        long database = clang_CompilationDatabase_fromDirectory(folder.toString(), stack.callocInt(1));
        long commands = clang_CompilationDatabase_getAllCompileCommands(database);
        long command = clang_CompileCommands_getCommand(commands, 0);
        clang_CompilationDatabase_dispose(database);

        assertEquals("/src", ClangStrings.read(text -> clang_CompileCommand_getDirectory(command, text)));
        assertRefused("clang_CompilationDatabase_dispose", () -> clang_CompilationDatabase_dispose(database));
        clang_CompileCommands_dispose(commands);
        assertRefused("clang_CompileCommands_dispose", () -> clang_CompileCommand_getNumArgs(command));
    }

    private long parse(String source) {
        return clang_parseTranslationUnit(index, "a.cpp", null, unsaved(source), 0);
    }

    private CXUnsavedFile.Buffer unsaved(String source) {
        return CXUnsavedFile.calloc(1, stack).Filename(stack.UTF8("a.cpp")).Contents(stack.UTF8(source, false));
    }

    private CXCursor root(long unit) {
        return clang_getTranslationUnitCursor(unit, CXCursor.malloc(stack));
    }

    private CXCursor last(CXCursor parent) {
        CXCursor last = CXCursor.calloc(stack);
        clang_visitChildren(
                parent,
                (cursor, _, _) -> {
                    last.set(cursor);
                    return CXChildVisit_Continue;
                },
                NULL);
        return last;
    }
}
