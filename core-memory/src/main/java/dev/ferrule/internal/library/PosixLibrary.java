package dev.ferrule.internal.library;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.raw.Libc;
import dev.ferrule.internal.raw.Raw;
import dev.ferrule.internal.raw.Text;
import dev.ferrule.system.Platform;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A library from {@code dlopen}. The JDK's own look-up would hide the loader's reason for a failure. */
final class PosixLibrary extends LoadedLibrary {
    private static final int RTLD_LAZY = 1;

    /** The default on Linux, but not on macOS. */
    private static final int RTLD_LOCAL = Platform.get() == Platform.MACOSX ? 4 : 0;

    private static final int RTLD_DI_LINKMAP = 2;
    private static final long DLOPEN = Libc.function("dlopen");
    private static final long DLERROR = Libc.function("dlerror");
    private static final long DLSYM = Libc.function("dlsym");

    private PosixLibrary(String name, long handle) {
        super(name, handle);
    }

    static PosixLibrary load(String file) {
        try (Scratch scratch = Scratch.open()) {
            long handle = Downcall.call(DLOPEN, scratch.utf8(file, true), RTLD_LAZY | RTLD_LOCAL);
            if (handle != 0) {
                return new PosixLibrary(file, handle);
            }
            // The JVM's own use of the loader may wipe the text, so it is copied before anything else is linked.
            long error = Downcall.call(DLERROR);
            StringBuilder reason = new StringBuilder();
            for (long at = error; at != 0 && Raw.getByte(at) != 0; at++) {
                reason.append((char) Byte.toUnsignedInt(Raw.getByte(at)));
            }
            String text = new String(Text.ASCII.encode(reason), StandardCharsets.UTF_8);
            throw new UnsatisfiedLinkError(text.startsWith(file) ? text : file + ": " + text);
        }
    }

    @Override
    long symbol(long library, long symbolName) {
        return Downcall.call(DLSYM, library, symbolName);
    }

    @Override
    void unload(long library) {
        Downcall.call(Libc.function("dlclose"), library);
    }

    @Override
    public @Nullable String getPath() {
        if (Platform.get() == Platform.MACOSX) {
            return getName().contains("/") ? getName() : null;
        }
        try (Scratch scratch = Scratch.open()) {
            long linkMap = scratch.of(0L);
            boolean found = (int) Downcall.call(Libc.function("dlinfo"), address(), RTLD_DI_LINKMAP, linkMap) == 0;
            return found ? Text.UTF8.decode(Raw.getLong(Raw.getLong(linkMap), Long.BYTES)) : null;
        }
    }
}
