package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.clang_disposeString;
import static dev.ferrule.llvm.ClangIndex.clang_getCString;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memSet;

import dev.ferrule.llvm.CXString;
import dev.ferrule.system.MemoryStack;
import java.util.Objects;
import java.util.function.Consumer;

/** Turns libclang's {@link CXString} into a {@link String}, and disposes of it. */
public final class ClangStrings {
    private ClangStrings() {}

    /**
     * Decodes a string and disposes of it. The struct is left empty, so taking it again is harmless.
     *
     * @param string a string that libclang has filled in
     * @return its text, which is empty where libclang has none
     */
    public static String take(CXString string) {
        String text = clang_getCString(string);
        clang_disposeString(string);
        memSet(string.address(), 0, CXString.SIZEOF);
        return Objects.requireNonNullElse(text, "");
    }

    /**
     * Lends a call an empty string to fill in, and takes it.
     *
     * {@snippet :
     * String version = ClangStrings.read(ClangIndex::clang_getClangVersion);
     * }
     *
     * @param call fills in the string that it is given
     * @return the text, which is empty where libclang has none
     */
    public static String read(Consumer<CXString> call) {
        try (MemoryStack stack = stackPush()) {
            CXString string = CXString.calloc(stack);
            call.accept(string);
            return take(string);
        }
    }
}
