package dev.ferrule.generator;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.generator.emit.Generator;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.DescriptionException;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.text.DescriptionParser;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;

class FuzzTest {
    /** Replaces some characters at a place, or at the end of the line there. */
    record Edit(int at, boolean atLineEnd, int removed, String inserted) {
        String apply(String text) {
            int start = at % text.length();
            start = atLineEnd ? Math.max(start, text.indexOf('\n', start)) : start;
            int end = atLineEnd ? start : Math.min(start + removed, text.length());
            return text.substring(0, start) + inserted + text.substring(end);
        }
    }

    @Property(tries = 700, seed = "1")
    void aDamagedDescriptionGeneratesOrGivesALine(@ForAll("edits") List<Edit> edits) throws IOException {
        String text = Files.readString(Fixtures.SAMPLE.resolve("sample.api"))
                + Files.readString(Fixtures.SAMPLE.resolve("sample.rules"));
        for (Edit edit : edits) {
            text = edit.apply(text);
        }

        try {
            Api api = new Api(DescriptionParser.parse(Map.of("sample.api", text, "a.rules", "package sample")));
            Generator.generate(api, Map.of());
        } catch (DescriptionException fault) {
            assertTrue(
                    fault.getMessage().lines().allMatch(line -> line.matches("sample\\.api:\\d+: .+")),
                    fault::getMessage);
        }
    }

    @Provide
    Arbitrary<List<Edit>> edits() {
        Arbitrary<String> syntax = Arbitraries.of(
                "",
                "\n",
                "  ",
                "\t",
                ":",
                "=",
                "@",
                "@-",
                "\"",
                "\\",
                "*",
                "[",
                "[0]",
                "[99999999999]",
                "|",
                ".",
                "#",
                "é",
                "\0",
                "void",
                "struct",
                "\non function *\n  * ");
        Arbitrary<String> value =
                Arbitraries.of("0", "1", "64", "?", "count", "size", "Point", "Sheet", "void", "int", "none", ",");
        Arbitrary<String> attribute = Combinators.combine(Arbitraries.of(Arrays.asList(Attr.values())), value)
                .as((attr, text) -> " @" + attr.key() + (attr.takesValue() ? "=" + text : ""));
        Arbitrary<Integer> place =
                Arbitraries.integers().between(0, 100_000).withDistribution(RandomDistribution.uniform());
        return Arbitraries.oneOf(
                        Combinators.combine(place, Arbitraries.integers().between(0, 8), syntax)
                                .as((at, removed, text) -> new Edit(at, false, removed, text)),
                        Combinators.combine(place, attribute).as((at, text) -> new Edit(at, true, 0, text)))
                .list()
                .ofMinSize(1)
                .ofMaxSize(2);
    }
}
