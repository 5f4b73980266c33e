package dev.ferrule.util.shaderc.tools;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads users' files without trusting their size. */
final class InputFiles {
    private InputFiles() {}

    static byte[] readUpTo(Path file, int bytes) throws IOException {
        if (Files.isDirectory(file)) {
            // The JDK's own exception would not name it.
            throw new FileSystemException(file.toString(), null, "This is a folder, not a file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(bytes);
        }
    }
}
