package dev.ferrule.generator.model;

/** A fault in a description. Each line of the message starts with a file and line. */
public final class DescriptionException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DescriptionException(String message) {
        super(message);
    }
}
