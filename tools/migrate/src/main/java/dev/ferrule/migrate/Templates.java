package dev.ferrule.migrate;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;

/** Source text with named holes, written {@code ${name}}. */
final class Templates {
    private Templates() {}

    static String load(String name) {
        try (InputStream text = Objects.requireNonNull(Templates.class.getResourceAsStream(name + ".template"), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static String fill(String template, Map<String, String> holes) {
        String text = template;
        for (Map.Entry<String, String> hole : holes.entrySet()) {
            text = text.replace("${" + hole.getKey() + "}", hole.getValue());
        }
        return text;
    }
}
