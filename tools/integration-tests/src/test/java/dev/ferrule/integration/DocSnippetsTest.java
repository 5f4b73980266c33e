package dev.ferrule.integration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A block with a main method is a whole program. Any other goes into snippet-template.txt. */
class DocSnippetsTest {
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^ *```java$(.*?)^ *```$");
    private static final Pattern TYPE_DECLARATION = Pattern.compile("(?m)^(\\w+ )*(class|interface) ");

    @Test
    void everyJavaBlockInTheDocsCompiles(@TempDir Path folder) throws IOException {
        String template = Files.readString(Path.of("src/test/resources/snippet-template.txt"));
        List<Path> sources = new ArrayList<>();
        for (Path page : pages()) {
            String text = Files.readString(page);
            for (MatchResult block : JAVA_BLOCK.matcher(text).results().toList()) {
                long line = text.substring(0, block.start()).lines().count() + 1;
                String name = page.getFileName().toString().replaceAll("\\W", "_") + "_line_" + line;
                sources.add(Files.writeString(folder.resolve(name + ".java"), asProgram(block.group(1), template)));
            }
        }

        assertFalse(sources.isEmpty());
        assertEquals(List.of(), errorsIn(sources));
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Library.CHECKOUT.resolve("docs"))) {
            return Stream.concat(Stream.of(Library.CHECKOUT.resolve("README.md")), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static String asProgram(String block, String template) {
        if (block.lines().anyMatch(line -> line.startsWith("void main("))) {
            return block;
        }
        boolean declaresType = TYPE_DECLARATION.matcher(block).find();
        // A compact source file is a class of its own, so a type in it needs to be static.
        String types = TYPE_DECLARATION.matcher(block).replaceAll("static $0");
        return template.replace("${types}", declaresType ? types : "")
                .replace("${statements}", declaresType ? "" : block);
    }

    private static List<String> errorsIn(List<Path> sources) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(found, Locale.ROOT, null)) {
            var units = files.getJavaFileObjectsFromPaths(sources);
            ((JavacTask) javac.getTask(null, files, found, List.of("-proc:none"), null, units)).analyze();
        }
        return found.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(error -> "\n" + error)
                .toList();
    }
}
