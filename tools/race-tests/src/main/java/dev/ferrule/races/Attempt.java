package dev.ferrule.races;

/** Tries an operation that Ferrule may refuse. */
final class Attempt {
    private Attempt() {}

    static boolean succeeds(Runnable operation) {
        try {
            operation.run();
            return true;
        } catch (IllegalStateException refused) {
            return false;
        }
    }
}
