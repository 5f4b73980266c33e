package dev.ferrule.internal.library;

import dev.ferrule.system.Platform;
import java.nio.file.Path;

/** A small library that every JDK has, and that loads from any folder. */
final class JdkLibrary {
    static final Path FILE = Path.of(
            System.getProperty("java.home"),
            Platform.get() == Platform.WINDOWS ? "bin" : "lib",
            System.mapLibraryName("syslookup"));

    private JdkLibrary() {}
}
