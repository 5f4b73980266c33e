package dev.ferrule.importer.headers;

/** Says why a declaration cannot be described. The import skips that one and goes on. */
final class Unsupported extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    Unsupported(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
