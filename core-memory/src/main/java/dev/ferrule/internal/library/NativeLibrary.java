package dev.ferrule.internal.library;

import dev.ferrule.internal.Abi;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A library that a binding needs, and the search for it. */
public abstract class NativeLibrary {
    private static final String PATH_VARIABLE = "FERRULE_LIBRARY_PATH";

    private final String property;
    private final String title;
    private final String remedy;
    private volatile @Nullable SharedLibrary loaded;

    /** @param key the middle of the property {@code ferrule.KEY.library}, which names the file to load */
    protected NativeLibrary(String key, String title, String remedy) {
        this.property = "ferrule.".concat(key).concat(".library");
        this.title = title;
        this.remedy = remedy;
    }

    /** The usual names, best first. */
    protected abstract List<String> fileNames(Platform platform);

    /** Runs before any file is loaded. */
    protected void prepare() {}

    /** Throws an {@link UnsatisfiedLinkError}, such as {@link #tooOld}, to make the search go on. */
    protected void accept(SharedLibrary library) {}

    protected String version(SharedLibrary library) {
        return "unknown";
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
        return chosen.isEmpty() ? search(fileNames(Platform.get())) : open(chosen);
    }

    /** Loads a file, given by path or by name, for a caller that will free it. */
    public final SharedLibrary open(String name) {
        boolean bare = name.indexOf('.') < 0 && !isPath(name);
        return search(bare ? List.of(name, System.mapLibraryName(name)) : List.of(name));
    }

    private SharedLibrary search(List<String> names) {
        prepare();
        String path = Objects.requireNonNullElse(System.getenv(PATH_VARIABLE), "");
        List<String> candidates = new ArrayList<>();
        for (String folder : path.split(File.pathSeparator, -1)) {
            for (String name : names) {
                File file = new File(folder, name);
                if (!folder.isEmpty() && !isPath(name) && file.exists()) {
                    candidates.add(file.getAbsolutePath());
                }
            }
        }
        candidates.addAll(names);
        StringBuilder tried = new StringBuilder();
        for (String candidate : candidates) {
            try {
                return accepted(load(candidate));
            } catch (UnsatisfiedLinkError refusal) {
                tried.append("\n  ").append(refusal.getMessage());
            }
        }
        throw new UnsatisfiedLinkError("Cannot load " + title + ". Tried"
                + (path.isEmpty() ? ":" : ", in " + PATH_VARIABLE + " (" + path + ") and through the system:") + tried
                + "\n" + remedy + " " + howToChoose());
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
