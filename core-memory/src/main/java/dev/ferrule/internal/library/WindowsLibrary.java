package dev.ferrule.internal.library;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.jdk.Calls;
import dev.ferrule.internal.raw.Text;
import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A library from {@code LoadLibrary}. */
@SuppressWarnings("restricted")
final class WindowsLibrary extends LoadedLibrary {
    /** Lets a library given by path find its dependencies beside it. */
    private static final int LOAD_WITH_ALTERED_SEARCH_PATH = 8;

    private static final int FORMAT_MESSAGE_FROM_SYSTEM = 0x1000;
    private static final int FORMAT_MESSAGE_IGNORE_INSERTS = 0x200;
    private static final int ERROR_MOD_NOT_FOUND = 126;
    private static final int LONGEST_MESSAGE = 1024;
    private static final int LONGEST_PATH = 32_768;
    private static final SymbolLookup KERNEL = SymbolLookup.libraryLookup("kernel32", Arena.global());

    private WindowsLibrary(String name, long handle) {
        super(name, handle);
    }

    static WindowsLibrary load(String file) {
        MethodHandle load = Linker.nativeLinker()
                .downcallHandle(
                        KERNEL.findOrThrow("LoadLibraryExW"),
                        FunctionDescriptor.of(
                                ValueLayout.JAVA_LONG,
                                ValueLayout.ADDRESS,
                                ValueLayout.JAVA_LONG,
                                ValueLayout.JAVA_INT),
                        Linker.Option.captureCallState("GetLastError"));
        StructLayout stateLayout = Linker.Option.captureStateLayout();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment state = arena.allocate(stateLayout);
            MemorySegment name = arena.allocateFrom(file.replace('/', '\\'), StandardCharsets.UTF_16LE);
            int flags = new File(file).isAbsolute() ? LOAD_WITH_ALTERED_SEARCH_PATH : 0;
            long handle = (long) load.invokeExact(state, name, 0L, flags);
            if (handle == 0) {
                long offset = stateLayout.byteOffset(MemoryLayout.PathElement.groupElement("GetLastError"));
                throw new UnsatisfiedLinkError(file + ": " + reason(file, state.get(ValueLayout.JAVA_INT, offset)));
            }
            return new WindowsLibrary(file, handle);
        } catch (Throwable failure) {
            throw Calls.unchecked(failure);
        }
    }

    private static String reason(String file, int error) {
        try (Scratch scratch = Scratch.open()) {
            long text = scratch.zeroed(2L * LONGEST_MESSAGE);
            int flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS;
            int length = (int) Downcall.call(kernel("FormatMessageW"), flags, 0, error, 0, text, LONGEST_MESSAGE, 0);
            String words = Text.UTF16.decode(text, 2 * length).strip().replace("%1", "This file");
            // Windows has the same words for a missing file and for a missing dependency.
            boolean lacksDependency = error == ERROR_MOD_NOT_FOUND && new File(file).isFile();
            return words + (lacksDependency ? " The file exists, so a DLL that it needs is missing." : "")
                    + " (Windows error " + error + ")";
        }
    }

    private static long kernel(String function) {
        return KERNEL.findOrThrow(function).address();
    }

    @Override
    long symbol(long library, long symbolName) {
        return Downcall.call(kernel("GetProcAddress"), library, symbolName);
    }

    @Override
    void unload(long library) {
        Downcall.call(kernel("FreeLibrary"), library);
    }

    @Override
    public @Nullable String getPath() {
        try (Scratch scratch = Scratch.open()) {
            long path = scratch.zeroed(2L * LONGEST_PATH);
            int length = (int) Downcall.call(kernel("GetModuleFileNameW"), address(), path, LONGEST_PATH);
            return length == 0 ? null : Text.UTF16.decode(path, 2 * length);
        }
    }
}
