package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.CXError_Success;
import static dev.ferrule.llvm.ClangIndex.CXTranslationUnit_None;
import static dev.ferrule.llvm.ClangIndex.clang_Cursor_getTranslationUnit;
import static dev.ferrule.llvm.ClangIndex.clang_createIndex;
import static dev.ferrule.llvm.ClangIndex.clang_disposeCXTUResourceUsage;
import static dev.ferrule.llvm.ClangIndex.clang_disposeIndex;
import static dev.ferrule.llvm.ClangIndex.clang_disposeTranslationUnit;
import static dev.ferrule.llvm.ClangIndex.clang_getCXTUResourceUsage;
import static dev.ferrule.llvm.ClangIndex.clang_getExpansionLocation;
import static dev.ferrule.llvm.ClangIndex.clang_getFileContents;
import static dev.ferrule.llvm.ClangIndex.clang_getFileName;
import static dev.ferrule.llvm.ClangIndex.clang_getTUResourceUsageName;
import static dev.ferrule.llvm.ClangIndex.clang_getTranslationUnitCursor;
import static dev.ferrule.llvm.ClangIndex.clang_parseTranslationUnit2;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memFree;
import static dev.ferrule.system.MemoryUtil.memUTF8;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.CXTUResourceUsage;
import dev.ferrule.llvm.CXTUResourceUsageEntry;
import dev.ferrule.llvm.CXType;
import dev.ferrule.llvm.CXUnsavedFile;
import dev.ferrule.system.MemoryStack;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A parsed C, C++ or Objective-C file, with an index of its own.
 *
 * {@snippet :
 * try (TranslationUnit unit = TranslationUnit.parse(Path.of("shapes.c"), "-std=c11")) {
 *     unit.diagnostics().forEach(System.err::println);
 *     unit.cursor().children().map(Cursor::spelling).forEach(System.out::println);
 * }
 * }
 *
 * <p>Source with errors still parses: see {@link #diagnostics()}. After {@link #close()}, the unit and its cursors and
 * types throw {@link IllegalStateException}. Use a unit from one thread at a time; different units are independent.
 */
public final class TranslationUnit implements AutoCloseable {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

    private final String name;
    private final long index;
    private final long handle;
    private final boolean hasBuiltinHeaders;
    private final Map<Long, SourceFile> files = new HashMap<>();
    private @Nullable CursorCollector collector;
    private boolean closed;

    private record SourceFile(String name, int markLength) {}

    private TranslationUnit(String name, CXUnsavedFile.@Nullable Buffer unsaved, List<String> arguments, int options) {
        Optional<Path> builtinHeaders = BuiltinHeaders.find();
        // These come first, so that the caller's own win. Clang 22's default depth overflows its stack.
        List<String> commandLine = new ArrayList<>(List.of("-fbracket-depth=256"));
        builtinHeaders.ifPresent(folder -> commandLine.add("-resource-dir=" + folder));
        commandLine.addAll(arguments);
        this.name = name;
        this.hasBuiltinHeaders = commandLine.stream().anyMatch(argument -> argument.startsWith("-resource-dir"));
        try (MemoryStack stack = stackPush()) {
            PointerBuffer argv = stack.mallocPointer(commandLine.size());
            commandLine.forEach(argument -> argv.put(stack.UTF8(argument)));
            ByteBuffer file = stack.UTF8(name);
            PointerBuffer result = stack.callocPointer(1);
            this.index = clang_createIndex(false, false);
            int error = clang_parseTranslationUnit2(index, file, argv.flip(), unsaved, options, result);
            if (error != CXError_Success) {
                clang_disposeIndex(index);
                throw new LLVMException("Clang cannot parse " + name + " with the arguments " + arguments
                        + " (CXErrorCode " + error + "). Check that they are valid and name no other source file."
                        + " If the file's extension does not give its language, add \"-xc\" or \"-xc++\".");
            }
            this.handle = result.get(0);
        }
    }

    /**
     * Parses a file.
     *
     * @param file the source file or header; its extension gives the language
     * @param arguments compiler arguments, such as {@code -Iinclude} and {@code -std=c11}
     * @return the unit, which the caller closes
     * @throws IOException if the file is missing, unreadable or a directory
     * @throws LLVMException if Clang refuses the command line
     */
    public static TranslationUnit parse(Path file, String... arguments) throws IOException {
        return parse(file, List.of(arguments), CXTranslationUnit_None);
    }

    /**
     * Parses a file, with options.
     *
     * @param file the source file or header; its extension gives the language
     * @param arguments compiler arguments, without the compiler's name and the file's
     * @param options {@code CXTranslationUnit_…} flags; macros need {@code DetailedPreprocessingRecord}
     * @return the unit, which the caller closes
     * @throws IOException if the file is missing, unreadable or a directory
     * @throws LLVMException if Clang refuses the command line
     */
    public static TranslationUnit parse(Path file, List<String> arguments, int options) throws IOException {
        // libclang gives the same bare error code for all of these.
        if (!Files.exists(file)) {
            throw new NoSuchFileException(file.toString(), null, "no such file");
        }
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a directory, not a source file");
        }
        if (!Files.isReadable(file)) {
            throw new FileSystemException(file.toString(), null, "no permission to read it");
        }
        return new TranslationUnit(asOperand(file.toString()), null, arguments, options);
    }

    /**
     * Parses text that need not exist on disk.
     *
     * @param fileName the name to parse it under; its extension gives the language
     * @param source the text
     * @param arguments compiler arguments
     * @return the unit, which the caller closes
     * @throws LLVMException if Clang refuses the command line
     */
    public static TranslationUnit parseText(String fileName, CharSequence source, String... arguments) {
        return parseText(fileName, source, List.of(arguments), CXTranslationUnit_None);
    }

    /**
     * Parses text that need not exist on disk, with options.
     *
     * @param fileName the name to parse it under; its extension gives the language
     * @param source the text
     * @param arguments compiler arguments, without the compiler's name and the file's
     * @param options {@code CXTranslationUnit_…} flags
     * @return the unit, which the caller closes
     * @throws LLVMException if Clang refuses the command line
     */
    public static TranslationUnit parseText(String fileName, CharSequence source, List<String> arguments, int options) {
        String name = asOperand(fileName);
        // Terminated, so that empty text has an address too. libclang copies it.
        ByteBuffer text = memUTF8(source, true);
        try (MemoryStack stack = stackPush()) {
            CXUnsavedFile.Buffer unsaved =
                    CXUnsavedFile.calloc(1, stack).Filename(stack.UTF8(name)).Contents(text.limit(text.limit() - 1));
            return new TranslationUnit(name, unsaved, arguments, options);
        } finally {
            memFree(text);
        }
    }

    /** Keeps Clang from reading a file's name as an option. */
    private static String asOperand(String fileName) {
        return fileName.startsWith("-") ? "./" + fileName : fileName;
    }

    /** {@return the {@code CXTranslationUnit}, for libclang's functions} Don't dispose of, reparse or suspend it. */
    public long handle() {
        checkOpen();
        return handle;
    }

    /** {@return the root cursor, whose children are the top-level declarations of the file and its headers} */
    public Cursor cursor() {
        try (MemoryStack stack = stackPush()) {
            return new Cursor(this, clang_getTranslationUnitCursor(handle(), CXCursor.malloc(stack)));
        }
    }

    /**
     * Copies a cursor, such as one that a visitor was lent, so that it can be kept.
     *
     * @param cursor a cursor of this unit
     * @return the copy
     * @throws IllegalArgumentException if the cursor belongs to another unit
     */
    public Cursor keep(CXCursor cursor) {
        checkOwns(clang_Cursor_getTranslationUnit(cursor), "cursor");
        return new Cursor(this, cursor);
    }

    /**
     * Copies a type, so that it can be kept.
     *
     * @param type a type of this unit
     * @return the copy
     * @throws IllegalArgumentException if the type belongs to another unit
     */
    public Type keep(CXType type) {
        checkOwns(type.data(1), "type");
        return new Type(this, type);
    }

    /**
     * Gives a location's file, line and column.
     *
     * @param location a location in this unit
     * @return the place, as a Java value
     */
    public Location location(CXSourceLocation location) {
        checkOpen();
        try (MemoryStack stack = stackPush()) {
            PointerBuffer file = stack.callocPointer(1);
            IntBuffer line = stack.callocInt(1);
            IntBuffer column = stack.callocInt(1);
            IntBuffer offset = stack.callocInt(1);
            clang_getExpansionLocation(location, file, line, column, offset);
            if (file.get(0) == NULL) {
                return new Location("", 0, 0, 0);
            }
            SourceFile source = files.computeIfAbsent(file.get(0), this::describe);
            int mark = line.get(0) == 1 ? source.markLength() : 0;
            return new Location(source.name(), line.get(0), Math.max(1, column.get(0) - mark), offset.get(0));
        }
    }

    private SourceFile describe(long file) {
        ByteBuffer contents = clang_getFileContents(handle, file);
        boolean marked =
                contents != null && contents.mismatch(ByteBuffer.wrap(BYTE_ORDER_MARK)) == BYTE_ORDER_MARK.length;
        return new SourceFile(
                ClangStrings.read(text -> clang_getFileName(file, text)), marked ? BYTE_ORDER_MARK.length : 0);
    }

    /** {@return Clang's errors and warnings in order, each followed by its notes} */
    public List<Diagnostic> diagnostics() {
        return DiagnosticReader.read(this, hasBuiltinHeaders ? "" : BuiltinHeaders.ADVICE);
    }

    /** {@return the bytes that libclang holds for this unit, by libclang's name for each kind, in its order} */
    public Map<String, Long> memoryUsage() {
        try (MemoryStack stack = stackPush()) {
            CXTUResourceUsage usage = clang_getCXTUResourceUsage(handle(), CXTUResourceUsage.malloc(stack));
            Map<String, Long> bytes = new LinkedHashMap<>();
            for (CXTUResourceUsageEntry entry : Objects.requireNonNull(usage.entries())) {
                bytes.merge(String.valueOf(clang_getTUResourceUsageName(entry.kind())), entry.amount(), Long::sum);
            }
            clang_disposeCXTUResourceUsage(usage);
            return Collections.unmodifiableMap(bytes);
        }
    }

    /** Frees the unit and its index. Closing again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            clang_disposeTranslationUnit(handle);
            clang_disposeIndex(index);
            if (collector != null) {
                collector.close();
            }
        }
    }

    /** Returns the name of the parsed file. */
    @Override
    public String toString() {
        return name;
    }

    CursorCollector collector() {
        checkOpen();
        if (collector == null) {
            collector = new CursorCollector(this);
        }
        return collector;
    }

    boolean isMainFile(Location place) {
        return place.file().equals(name);
    }

    boolean isClosed() {
        return closed;
    }

    void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The translation unit " + name
                    + " is closed. Read what you need from it, and from its cursors and types, before close().");
        }
    }

    private void checkOwns(long owner, String what) {
        if (owner != handle() && owner != NULL) {
            throw new IllegalArgumentException(
                    "This " + what + " is not from " + name + ". Call keep() on the unit that it came from.");
        }
    }
}
