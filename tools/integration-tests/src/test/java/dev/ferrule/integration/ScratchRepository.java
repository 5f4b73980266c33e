package dev.ferrule.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** A local Maven repository apart from the user's. It keeps the plugins that it downloads between runs. */
final class ScratchRepository {
    private static final Path ROOT = Path.of("target/scratch-repository").toAbsolutePath();
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    static final Path FERRULE = ROOT.resolve("dev/ferrule");

    private ScratchRepository() {}

    /** Copies the checkout's sources to {@code copy} and runs {@code mvn install} there. */
    static void installFerrule(Path copy) throws IOException, InterruptedException {
        if (Files.exists(FERRULE)) {
            try (Stream<Path> files = Files.walk(FERRULE)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
        String sources = Run.of(
                        Library.CHECKOUT,
                        Map.of(),
                        "git",
                        "ls-files",
                        "-z",
                        "--cached",
                        "--others",
                        "--exclude-standard")
                .assertSucceeded()
                .output();
        for (String name : sources.split("\0", 0)) {
            if (Files.exists(Library.CHECKOUT.resolve(name))) {
                Files.createDirectories(copy.resolve(name).getParent());
                Files.copy(Library.CHECKOUT.resolve(name), copy.resolve(name));
            }
        }
        mavenOnUsersJdk(copy, "-Dmaven.test.skip", "install");
    }

    static Run mavenOnUsersJdk(Path project, String... arguments) throws IOException, InterruptedException {
        String java = System.getProperty("ferrule.mavenJava", "");
        Path jdk = java.isEmpty() ? JDK : Path.of(java).toRealPath().getParent().getParent();
        return maven(jdk, project, arguments);
    }

    static void maven(Path project, String... arguments) throws IOException, InterruptedException {
        maven(JDK, project, arguments);
    }

    private static Run maven(Path jdk, Path project, String... arguments) throws IOException, InterruptedException {
        Stream<String> maven = Stream.of("mvn", "--batch-mode", "--quiet", "-Dmaven.repo.local=" + ROOT);
        return Run.of(
                        project,
                        Map.of("JAVA_HOME", jdk.toString(), "JAVA25_HOME", JDK.toString()),
                        Stream.concat(maven, Stream.of(arguments)).toArray())
                .assertSucceeded();
    }

    /** Returns an installed file, whose name is the artifact, the version and {@code suffix}. */
    static Path file(String artifact, String suffix) {
        return FERRULE.resolve(artifact, Library.VERSION, artifact + "-" + Library.VERSION + suffix);
    }
}
