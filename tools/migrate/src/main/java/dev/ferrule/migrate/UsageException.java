package dev.ferrule.migrate;

/** The command cannot start. The message is for the user, and says what to change. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
