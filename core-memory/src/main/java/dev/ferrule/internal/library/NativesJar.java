package dev.ferrule.internal.library;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ferrule.system.Platform;
import dev.ferrule.system.Platform.Architecture;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One of LWJGL's natives-only jars. A user may depend on it in place of installing the library that it holds. */
public final class NativesJar {
    private static final String TESTED_VERSION = "3.4.3";

    private final String module;
    private final String library;

    /**
     * @param module the end of the artifact's name, {@code lwjgl-MODULE}
     * @param library the library's name, without the platform's prefix and suffix
     */
    public NativesJar(String module, String library) {
        this.module = module;
        this.library = library;
    }

    /** The dependency that suits this machine, as Gradle writes it. */
    public String coordinates() {
        String processor = processor();
        return "org.lwjgl:lwjgl-" + module + ":" + TESTED_VERSION + ":natives-" + system()
                + (processor.equals("x64") ? "" : "-" + processor);
    }

    /** The library as a file, or null if the jar is on neither the class path nor the module path. */
    @Nullable
    Path unpack() throws IOException {
        ClassLoader loader =
                Objects.requireNonNullElse(NativesJar.class.getClassLoader(), ClassLoader.getSystemClassLoader());
        Path file = unpackFrom(loader);
        String modulePath = System.getProperty("jdk.module.path");
        if (file != null || modulePath == null) {
            return file;
        }
        // The jar's module requires LWJGL's classes, so without them it is never resolved and no loader has it.
        try (URLClassLoader unresolved = new URLClassLoader(jarsOn(modulePath), null)) {
            return unpackFrom(unresolved);
        }
    }

    private @Nullable Path unpackFrom(ClassLoader loader) throws IOException {
        String fileName = System.mapLibraryName(library);
        String entry = String.join("/", system(), processor(), "org/lwjgl", module, fileName);
        URL content = loader.getResource(entry);
        if (content == null) {
            return null;
        }
        // Hashing ten megabytes at each start would take longer than loading them, and the jar states the hash.
        URL hash = loader.getResource("META-INF/".concat(entry).concat(".sha1"));
        if (hash == null) {
            throw new IOException(content + " has no .sha1 file under META-INF. Keep that file when you merge jars");
        }
        URLConnection source = uncached(content);
        try (InputStream hashText = uncached(hash).getInputStream();
                InputStream bytes = source.getInputStream()) {
            String sha1 = new String(hashText.readAllBytes(), US_ASCII).strip();
            return UnpackedLibraries.store(fileName, sha1, source.getContentLengthLong(), bytes);
        }
    }

    /** A cached connection would keep the jar open, and on Windows locked, until the JVM ends. */
    private static URLConnection uncached(URL entry) throws IOException {
        URLConnection connection = entry.openConnection();
        connection.setUseCaches(false);
        return connection;
    }

    private static URL[] jarsOn(String modulePath) throws IOException {
        List<URL> jars = new ArrayList<>();
        for (String element : modulePath.split(File.pathSeparator, -1)) {
            File[] inFolder = new File(element).listFiles();
            for (File file : inFolder != null ? inFolder : new File[] {new File(element)}) {
                if (file.getName().endsWith(".jar")) {
                    jars.add(file.toURI().toURL());
                }
            }
        }
        return jars.toArray(new URL[0]);
    }

    private static String system() {
        return Platform.get().getName().toLowerCase(Locale.ROOT);
    }

    private static String processor() {
        for (Architecture architecture : Architecture.values()) {
            if (architecture.isCurrent()) {
                return architecture.name().toLowerCase(Locale.ROOT);
            }
        }
        return System.getProperty("os.arch", "");
    }
}
