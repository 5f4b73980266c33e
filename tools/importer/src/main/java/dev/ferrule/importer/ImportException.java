package dev.ferrule.importer;

/** Input that cannot be imported. The message is all that the user sees, so it names the place and the cause. */
public final class ImportException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ImportException(String message) {
        super(message);
    }

    public ImportException(String message, Throwable cause) {
        super(message, cause);
    }
}
