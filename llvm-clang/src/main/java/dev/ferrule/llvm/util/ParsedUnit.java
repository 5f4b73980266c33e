package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.*;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.llvm.CXUnsavedFile;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.MemoryUtil;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The two handles that a parse leaves. */
record ParsedUnit(long index, long handle) {
    /** Empty if Clang refuses the command line, for which it gives no reason. With no text, it reads the file. */
    static Optional<ParsedUnit> parse(
            String name, @Nullable CharSequence text, CommandLine commandLine, int options, long stackBytes) {
        // On the heap, since a build's command line can outgrow the stack.
        List<ByteBuffer> words =
                commandLine.words().stream().map(word -> memUTF8(word, true)).toList();
        PointerBuffer argv = MemoryUtil.memAllocPointer(words.size());
        // Terminated, so that empty text has an address too. libclang copies it.
        ByteBuffer contents = memUTF8(text == null ? "" : text, true);
        try (MemoryStack stack = stackPush()) {
            words.forEach(argv::put);
            ByteBuffer file = stack.UTF8(name);
            CXUnsavedFile.Buffer unsaved = text == null
                    ? null
                    : CXUnsavedFile.calloc(1, stack).Filename(file).Contents(contents.limit(contents.limit() - 1));
            PointerBuffer result = stack.callocPointer(1);
            long index = clang_createIndex(false, false);
            int error = DeepStack.call(
                    stackBytes,
                    () -> clang_parseTranslationUnit2FullArgv(index, file, argv.flip(), unsaved, options, result));
            if (error != CXError_Success) {
                clang_disposeIndex(index);
                return Optional.empty();
            }
            return Optional.of(new ParsedUnit(index, result.get(0)));
        } finally {
            memFree(contents);
            memFree(argv);
            words.forEach(word -> memFree(word));
        }
    }

    void dispose() {
        clang_disposeTranslationUnit(handle);
        clang_disposeIndex(index);
    }
}
