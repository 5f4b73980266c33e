package dev.ferrule.internal.library;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Libc;
import dev.ferrule.system.Platform;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The files that were unpacked from jars. Each lies under its hash, in a folder that only this user can write. */
final class UnpackedLibraries {
    private static final String PROPERTY = "ferrule.natives.folder";
    private static final int WRITABLE_BY_OTHERS = 0b000_010_010;

    private UnpackedLibraries() {}

    /** Reads the content only if no earlier run has stored it. */
    static Path store(String name, String sha1, long size, InputStream content) throws IOException {
        if (!sha1.matches("[0-9a-f]{40}")) {
            throw new IOException("the .sha1 file of " + name + " holds no hash. Download the jar again");
        }
        Path file = privateFolder().resolve(sha1).resolve(name);
        if (!isWhole(file, size)) {
            write(file, sha1, size, content);
        }
        return file;
    }

    private static boolean isWhole(Path file, long size) throws IOException {
        return Files.isRegularFile(file) && Files.size(file) == size;
    }

    private static void write(Path file, String sha1, long size, InputStream content) throws IOException {
        Path part = Files.createTempFile(createFolders(file.resolveSibling("")), "unpacking", ".part");
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-1");
            try (FileChannel channel = FileChannel.open(part, StandardOpenOption.WRITE)) {
                new DigestInputStream(content, digest).transferTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            if (!HexFormat.of().formatHex(digest.digest()).equals(sha1)) {
                throw new IOException(file.getFileName() + " does not match its .sha1 file. Download the jar again");
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            // Windows refuses to replace the file once a JVM that won the race has loaded it.
            if (!isWhole(file, size)) {
                throw failure;
            }
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private static Path privateFolder() throws IOException {
        List<String> refusals = new ArrayList<>();
        for (Path folder : candidates()) {
            try {
                return checkPrivate(createFolders(folder.toAbsolutePath()));
            } catch (IOException refusal) {
                refusals.add(refusal.toString());
            }
        }
        throw new IOException("there is no folder to unpack it in (" + String.join("; ", refusals) + "). Set -D"
                + PROPERTY + " to one that only you can write");
    }

    private static List<Path> candidates() {
        String chosen = System.getProperty(PROPERTY, "");
        if (!chosen.isEmpty()) {
            return List.of(Path.of(chosen));
        }
        List<Path> folders = new ArrayList<>();
        Path cache = userCache();
        if (cache.isAbsolute()) {
            folders.add(cache.resolve("ferrule-natives"));
        }
        // A service or a container may have no home that it can write.
        String user = Abi.WINDOWS ? System.getProperty("user.name") : Integer.toUnsignedString(userId());
        folders.add(Path.of(System.getProperty("java.io.tmpdir"), "ferrule-natives-".concat(user)));
        return folders;
    }

    private static Path userCache() {
        String named = System.getenv(Abi.WINDOWS ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        if (named != null && !named.isEmpty()) {
            return Path.of(named);
        }
        return Path.of(
                System.getProperty("user.home"), Platform.get() == Platform.MACOSX ? "Library/Caches" : ".cache");
    }

    private static Path createFolders(Path folder) throws IOException {
        return Abi.WINDOWS
                ? Files.createDirectories(folder)
                : Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** Windows keeps other users out of a profile, which holds both of the usual folders. */
    private static Path checkPrivate(Path folder) throws IOException {
        if (!Abi.WINDOWS
                && ((int) Files.getAttribute(folder, "unix:uid", LinkOption.NOFOLLOW_LINKS) != userId()
                        || (int) Files.getAttribute(folder, "unix:uid") != userId()
                        || ((int) Files.getAttribute(folder, "unix:mode") & WRITABLE_BY_OTHERS) != 0)) {
            throw new IOException("another user can write to " + folder);
        }
        return folder;
    }

    /** The property {@code user.name} is "?" for a user who is in no password file. */
    private static int userId() {
        return (int) Downcall.call(Libc.function("geteuid"));
    }
}
