package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.CXTranslationUnit_None;
import static dev.ferrule.llvm.ClangIndex.clang_Cursor_getTranslationUnit;
import static dev.ferrule.llvm.ClangIndex.clang_disposeCXTUResourceUsage;
import static dev.ferrule.llvm.ClangIndex.clang_getCXTUResourceUsage;
import static dev.ferrule.llvm.ClangIndex.clang_getTUResourceUsageName;
import static dev.ferrule.llvm.ClangIndex.clang_getTranslationUnitCursor;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ferrule.internal.library.DeepStack;
import dev.ferrule.internal.library.SourceDepth;
import dev.ferrule.llvm.CXCursor;
import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.CXTUResourceUsage;
import dev.ferrule.llvm.CXTUResourceUsageEntry;
import dev.ferrule.llvm.CXType;
import dev.ferrule.system.MemoryStack;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
 *
 * <p>Clang parses on a thread with a large stack. A file that has a statement with more than 100,000 operators and
 * branches is refused with an {@link LLVMException}. So is a command line that Clang cannot use, whose bad arguments the
 * message names.
 */
public final class TranslationUnit implements AutoCloseable {
    /** Up to this depth, Clang's search for an expression's ends fits in a Java thread's stack. */
    private static final int SHALLOW = 2_000;

    private final String name;
    private final int depth;
    private final ParsedUnit parsed;
    private final Sources sources;
    private final boolean hasBuiltinHeaders;
    private @Nullable CursorCollector collector;
    private boolean closed;

    private TranslationUnit(
            String name,
            @Nullable CharSequence text,
            int depth,
            CommandLine commandLine,
            int options,
            UnaryOperator<String> naming) {
        if (depth > SourceDepth.LIMIT) {
            throw new LLVMException(name + SourceDepth.TOO_DEEP);
        }
        this.name = naming.apply(name);
        this.depth = depth;
        this.hasBuiltinHeaders = commandLine.hasBuiltinHeaders();
        this.parsed = ParsedUnit.parse(name, text, commandLine, options, SourceDepth.stackBytes(depth))
                .orElseThrow(() -> BadArguments.explain(name, commandLine));
        this.sources = new Sources(parsed.handle(), naming);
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
        return new TranslationUnit(
                asOperand(file.toString()),
                null,
                depthOf(file),
                CommandLine.of(arguments),
                options,
                UnaryOperator.identity());
    }

    /**
     * Parses a file as its build compiles it, but writes none of the build's outputs. The unit's locations have
     * absolute paths.
     *
     * @param command an entry of a {@link CompilationDatabase}
     * @param moreArguments compiler arguments to put after the command's own
     * @return the unit, which the caller closes
     * @throws IOException if the file is missing, unreadable or a directory, or the command's directory is missing
     * @throws LLVMException if Clang refuses the command line
     */
    public static TranslationUnit parse(CompileCommand command, String... moreArguments) throws IOException {
        return parse(command, List.of(moreArguments), CXTranslationUnit_None);
    }

    /**
     * Parses a file as its build compiles it, with options.
     *
     * @param command an entry of a {@link CompilationDatabase}
     * @param moreArguments compiler arguments to put after the command's own
     * @param options {@code CXTranslationUnit_…} flags
     * @return the unit, which the caller closes
     * @throws IOException if the file is missing, unreadable or a directory, or the command's directory is missing
     * @throws LLVMException if Clang refuses the command line
     */
    public static TranslationUnit parse(CompileCommand command, List<String> moreArguments, int options)
            throws IOException {
        Path directory = command.directory();
        if (!Files.isDirectory(directory)) {
            throw new NoSuchFileException(
                    directory.toString(),
                    null,
                    "the command runs here, but there is no such folder. Configure the build again");
        }
        return new TranslationUnit(
                command.file().toString(),
                null,
                depthOf(command.file()),
                CommandLine.of(command, moreArguments),
                options,
                file -> directory.resolve(file).normalize().toString());
    }

    private static int depthOf(Path file) throws IOException {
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
        // A pipe can be read only once. Operators are ASCII, so any other byte may stand for itself.
        return Files.isRegularFile(file) ? SourceDepth.of(Files.readString(file, ISO_8859_1)) : 0;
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
        return new TranslationUnit(
                asOperand(fileName),
                source,
                SourceDepth.of(source),
                CommandLine.of(arguments),
                options,
                UnaryOperator.identity());
    }

    /** Keeps Clang from reading a file's name as an option. */
    private static String asOperand(String fileName) {
        return fileName.startsWith("-") ? "./" + fileName : fileName;
    }

    /** {@return the {@code CXTranslationUnit}, for libclang's functions} Don't dispose of, reparse or suspend it. */
    public long handle() {
        checkOpen();
        return parsed.handle();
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
        return sources().expanded(location).location();
    }

    /**
     * {@return the headers that were read, directly or through others, in that order} One that its include guard kept
     * from being read again is listed once.
     */
    public List<Include> includes() {
        return sources().includes();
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
            parsed.dispose();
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

    Sources sources() {
        checkOpen();
        return sources;
    }

    long stackBytes() {
        return SourceDepth.stackBytes(depth);
    }

    /** Runs a call that recurses along an expression. Only a deep unit is worth a thread for each. */
    <T> T alongExpression(Supplier<T> call) {
        return depth > SHALLOW ? DeepStack.call(stackBytes(), call) : call.get();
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
