package dev.ferrule.internal.library;

/**
 * Stops a binding that was built for another release of the core, whose internals differ. javac copies these constants
 * into the binding, where they go on naming the release that it was built for. Never move or rename this class.
 */
public final class CoreRelease {
    /** A test holds it to the POM's version. */
    public static final String NUMBER = "0.2.0";

    /** Follows the binding's name. */
    public static final String MISMATCH = " " + NUMBER + " is beside another release of ferrule-core-memory. Import"
            + " dev.ferrule:ferrule-bom, and give Ferrule's dependencies no version of their own.";

    private CoreRelease() {}

    public static void require(String number, String mismatch) {
        if (!number.equals(NUMBER)) {
            throw new LinkageError(mismatch + " This core is " + NUMBER + ".");
        }
    }
}
