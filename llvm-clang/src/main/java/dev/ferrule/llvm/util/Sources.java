package dev.ferrule.llvm.util;

import static dev.ferrule.llvm.ClangIndex.clang_getFileName;
import static dev.ferrule.llvm.ClangIndex.clang_getInclusions;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.NULL;

import dev.ferrule.PointerBuffer;
import dev.ferrule.llvm.CXSourceLocation;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.system.MemoryStack;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The files of an open translation unit, and the places in them. */
final class Sources {
    /** A location, with the file that it is in unless it is in none. */
    record Place(@Nullable SourceFile file, Location location) {
        static final Place NOWHERE = new Place(null, new Location("", 0, 0, 0));

        int offset() {
            return location.offset();
        }
    }

    private interface Decoder {
        void decode(CXSourceLocation location, PointerBuffer file, IntBuffer line, IntBuffer column, IntBuffer offset);
    }

    private final long unit;
    private final UnaryOperator<String> naming;
    private final Map<Long, SourceFile> files = new HashMap<>();

    Sources(long unit, UnaryOperator<String> naming) {
        this.unit = unit;
        this.naming = naming;
    }

    /** Anything in a macro's output is placed at the name of the outermost macro. */
    Place expanded(CXSourceLocation location) {
        return place(location, ClangIndex::clang_getExpansionLocation);
    }

    /** The same, but a macro's argument is placed where it is written. */
    Place written(CXSourceLocation location) {
        return place(location, ClangIndex::clang_getFileLocation);
    }

    List<Include> includes() {
        List<Include> includes = new ArrayList<>();
        clang_getInclusions(
                unit,
                (file, includers, depth, _) -> {
                    if (depth > 0) {
                        includes.add(new Include(
                                file(file).name(),
                                expanded(CXSourceLocation.create(includers)).location()));
                    }
                },
                NULL);
        return List.copyOf(includes);
    }

    private Place place(CXSourceLocation location, Decoder decoder) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer handle = stack.callocPointer(1);
            IntBuffer line = stack.callocInt(1);
            IntBuffer column = stack.callocInt(1);
            IntBuffer offset = stack.callocInt(1);
            decoder.decode(location, handle, line, column, offset);
            if (handle.get(0) == NULL) {
                return Place.NOWHERE;
            }
            SourceFile file = file(handle.get(0));
            return new Place(file, file.location(line.get(0), column.get(0), offset.get(0)));
        }
    }

    private SourceFile file(long handle) {
        return files.computeIfAbsent(
                handle,
                file -> new SourceFile(
                        unit, file, naming.apply(ClangStrings.read(text -> clang_getFileName(file, text)))));
    }
}
