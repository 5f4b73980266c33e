package dev.ferrule.examples.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/** The built-in inputs. */
enum Sample {
    SHADER("collatz.comp"),
    C("list.c");

    private final String fileName;

    Sample(String fileName) {
        this.fileName = fileName;
    }

    String fileName() {
        return fileName;
    }

    String title() {
        return fileName + " (built-in sample)";
    }

    String text() throws IOException {
        try (InputStream in = requireNonNull(Sample.class.getResourceAsStream(fileName))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
