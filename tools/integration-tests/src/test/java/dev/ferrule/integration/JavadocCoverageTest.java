package dev.ferrule.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JavadocCoverageTest {
    @ParameterizedTest
    @EnumSource
    void everyHandWrittenPublicMemberHasAValidComment(Library library) throws Exception {
        Path jspecify = Path.of(NullMarked.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path sources = library.inCheckout("src/main/java");
        Path generated = library.inCheckout("target/generated-sources/ferrule/java");
        List<String> options = List.of(
                "-proc:none",
                "-Xmaxwarns",
                "100000",
                "-Xdoclint:all/protected",
                "--module-path",
                String.join(
                        File.pathSeparator,
                        library.classes().toString(),
                        Library.CORE.classes().toString(),
                        jspecify.toString()),
                "--patch-module",
                library.module + "=" + sources + (library == Library.CORE ? File.pathSeparator + generated : ""));
        List<Path> exported = exportedSources(library, sources);
        if (library == Library.CORE) {
            // These come from hand-written templates.
            exported.addAll(exportedSources(library, generated));
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();

        try (StandardJavaFileManager files = javac.getStandardFileManager(found, Locale.ROOT, UTF_8)) {
            var units = files.getJavaFileObjectsFromPaths(exported);
            ((JavacTask) javac.getTask(null, files, found, options, null, units)).analyze();
        }

        assertEquals(
                List.of(),
                found.getDiagnostics().stream()
                        .filter(diagnostic ->
                                diagnostic.getKind() == Diagnostic.Kind.ERROR || lacksComment(diagnostic, exported))
                        .map(fault -> "\n" + fault)
                        .toList());
    }

    /** A comment may leave out {@code @param} and {@code @return} where they would only repeat it. */
    private static boolean lacksComment(Diagnostic<? extends JavaFileObject> diagnostic, List<Path> exported) {
        return diagnostic.getMessage(Locale.ROOT).matches("no comment|empty comment|use of default constructor.*")
                && exported.contains(Path.of(diagnostic.getSource().toUri()));
    }

    private static List<Path> exportedSources(Library library, Path sources) throws IOException {
        List<Path> exported = new ArrayList<>();
        for (String name : library.packages) {
            Path folder = sources.resolve(name.replace('.', '/'));
            if (Files.isDirectory(folder)) {
                try (Stream<Path> files = Files.list(folder)) {
                    files.filter(file -> file.toString().endsWith(".java")).forEach(exported::add);
                }
            }
        }
        return exported;
    }
}
