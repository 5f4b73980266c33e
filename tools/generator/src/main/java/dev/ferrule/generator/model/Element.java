package dev.ferrule.generator.model;

import java.util.Optional;

/** Anything that has a line of its own in a description. */
public sealed interface Element permits Decl, Field {
    /** The C name. */
    String name();

    Attributes attributes();

    default boolean has(Attr attr) {
        return attributes().has(attr);
    }

    default Optional<String> get(Attr attr) {
        return attributes().get(attr);
    }

    default DescriptionException error(String problem) {
        return attributes().origin().error(name() + ": " + problem);
    }
}
