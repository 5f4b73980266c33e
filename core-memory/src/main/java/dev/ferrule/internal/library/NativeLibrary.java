package dev.ferrule.internal.library;

import dev.ferrule.internal.raw.Abi;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A library that a binding needs, and the search for it. */
public abstract class NativeLibrary {
    private static final String PATH_VARIABLE = "FERRULE_LIBRARY_PATH";

    private final String property;
    private final String title;
    private volatile @Nullable SharedLibrary loaded;

    /** @param key the middle of the property {@code ferrule.KEY.library}, which names the file to load */
    protected NativeLibrary(String key, String title) {
        this.property = "ferrule.".concat(key).concat(".library");
        this.title = title;
    }

    /** The usual names, best first. */
    protected abstract List<String> fileNames(Platform platform);

    /** A sentence that says how to get the library. */
    protected abstract String remedy(Platform platform);

    /** The jar that may hold the library. It is tried after {@code FERRULE_LIBRARY_PATH} and before the system. */
    protected @Nullable NativesJar nativesJar(Platform platform) {
        return null;
    }

    /** The folders to try when the system's loader has failed. */
    protected List<String> installFolders(Platform platform) {
        return List.of();
    }

    /** Runs before any file is loaded. */
    protected void prepare() {}

    /** Throws an {@link UnsatisfiedLinkError}, such as {@link #tooOld}, to make the search go on. */
    protected void accept(SharedLibrary library) {}

    protected String version(SharedLibrary library) {
        return "unknown";
    }

    /** The version of the library that {@link #get} gives. */
    public final String version() {
        return version(get());
    }

    /**
     * The address that a binding calls for a function, or NULL. A library may give a stand-in for it here, or throw
     * {@link IllegalStateException} if its release would be misread.
     */
    protected long functionAddress(SharedLibrary library, String function) {
        return library.getFunctionAddress(function);
    }

    /** The address of a function that every release has. Without it, the file is refused. */
    protected static long require(SharedLibrary library, String function) {
        long address = library.getFunctionAddress(function);
        if (address == 0) {
            throw new UnsatisfiedLinkError(library.getName() + " is another library: it has no " + function);
        }
        return address;
    }

    /** The error for something that the loaded release cannot do, though the rest of it works. */
    public final IllegalStateException cannot(String deed, String remedy) {
        return cannot(get(), deed, remedy);
    }

    protected final IllegalStateException cannot(SharedLibrary library, String deed, String remedy) {
        return new IllegalStateException("Cannot " + deed + " with " + title + " (version " + version(library) + ", "
                + locationOf(library) + "). " + remedy + " " + howToChoose());
    }

    protected final UnsatisfiedLinkError tooOld(SharedLibrary library, String found, String floor) {
        return new UnsatisfiedLinkError(
                locationOf(library) + " is " + title + " " + found + ", but Ferrule needs " + floor + " or later");
    }

    /** The library, loaded at the first call that finds it. */
    public final SharedLibrary get() {
        SharedLibrary library = loaded;
        return library != null ? library : loadOnce();
    }

    private synchronized SharedLibrary loadOnce() {
        if (loaded == null) {
            loaded = open();
        }
        return loaded;
    }

    /** Loads the library for a caller that will free it. */
    public final SharedLibrary open() {
        String chosen = System.getProperty(property, "");
        return chosen.isEmpty() ? search(fileNames(Platform.get()), nativesJar(Platform.get())) : open(chosen);
    }

    /** Loads a file, given by path or by name, for a caller that will free it. */
    public final SharedLibrary open(String name) {
        boolean bare = name.indexOf('.') < 0 && !isPath(name);
        return search(bare ? List.of(name, System.mapLibraryName(name)) : List.of(name), null);
    }

    private SharedLibrary search(List<String> names, @Nullable NativesJar jar) {
        prepare();
        String path = Objects.requireNonNullElse(System.getenv(PATH_VARIABLE), "");
        Refusals refusals = new Refusals();
        SharedLibrary library = first(filesIn(List.of(path.split(File.pathSeparator, -1)), names), refusals);
        if (library == null && jar != null) {
            library = first(unpacked(jar, refusals), refusals);
        }
        if (library == null) {
            library = first(names, refusals);
        }
        if (library == null) {
            library = first(filesIn(installFolders(Platform.get()), names), refusals);
        }
        if (library == null) {
            throw new UnsatisfiedLinkError("Cannot load " + title + ". Tried"
                    + (path.isEmpty() ? ":" : ", in " + PATH_VARIABLE + " (" + path + ") and through the system:")
                    + refusals + "\n" + remedy(Platform.get()) + " " + howToChoose());
        }
        return library;
    }

    private static List<String> filesIn(List<String> folders, List<String> names) {
        List<String> files = new ArrayList<>();
        for (String folder : folders) {
            for (String name : names) {
                File file = new File(folder, name);
                if (!folder.isEmpty() && !isPath(name) && file.exists()) {
                    files.add(file.getAbsolutePath());
                }
            }
        }
        return files;
    }

    private static List<String> unpacked(NativesJar jar, Refusals refusals) {
        try {
            Path file = jar.unpack();
            return file == null ? List.of() : List.of(file.toString());
        } catch (IOException failure) {
            refusals.add(jar.coordinates(), jar.coordinates() + ": " + failure.getMessage());
            return List.of();
        }
    }

    private @Nullable SharedLibrary first(List<String> files, Refusals refusals) {
        for (String file : files) {
            try {
                return accepted(load(file));
            } catch (UnsatisfiedLinkError refusal) {
                refusals.add(file, String.valueOf(refusal.getMessage()));
            }
        }
        return null;
    }

    /** The seam that tests replace. */
    protected SharedLibrary load(String file) {
        return Abi.WINDOWS ? WindowsLibrary.load(file) : PosixLibrary.load(file);
    }

    private SharedLibrary accepted(SharedLibrary library) {
        try {
            accept(library);
            return library;
        } catch (UnsatisfiedLinkError refusal) {
            library.free();
            throw refusal;
        }
    }

    private static boolean isPath(String name) {
        return name.indexOf('/') >= 0 || name.indexOf(File.separatorChar) >= 0;
    }

    final String howToChoose() {
        return "To choose a file, set -D" + property + "=PATH, or add its folder to " + PATH_VARIABLE + ".";
    }

    static String locationOf(SharedLibrary library) {
        return Objects.requireNonNullElse(library.getPath(), library.getName());
    }

    @Override
    public final String toString() {
        return title;
    }
}
