package dev.ferrule.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.generator.emit.Generator;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.text.DescriptionParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What several tests need: small descriptions, and the C compiler. */
final class Fixtures {
    static final Path SAMPLE = Path.of("src/test/resources/sample");

    private Fixtures() {}

    /** The text is {@code t.api}. */
    static List<Decl> parse(String text) {
        return DescriptionParser.parse(Map.of("t.api", text));
    }

    /** The text is {@code t.api}; its package is {@code p}, and its functions go to the class {@code T}. */
    static Api api(String text) {
        String rules = "package p @arrays\nclass T @files=t @library=L.INSTANCE";
        return new Api(DescriptionParser.parse(Map.of("t.api", text, "t.rules", rules)));
    }

    static Map<String, String> generate(String text) {
        return Generator.generate(api(text), Map.of());
    }

    /** Runs a program that must succeed, and returns what it printed. */
    static String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }
}
