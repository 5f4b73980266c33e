package dev.ferrule.internal.memory;

/** A space of handles, such as those of one device. Equal values in two domains have nothing to do with each other. */
public final class Domain {
    /** For handles that are pointers. */
    public static final Domain PROCESS = new Domain();

    private volatile boolean shared;

    public Domain() {}

    /** Says that another library can now make handles here, so that a released value may be alive again unseen. */
    public void share() {
        if (!shared) {
            shared = true;
        }
    }

    public boolean isShared() {
        return shared;
    }
}
