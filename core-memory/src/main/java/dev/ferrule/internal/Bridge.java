package dev.ferrule.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hands the implementations of {@link Members} and {@link Views} to this package. They live beside the views, whose
 * fields they need, so that those fields stay out of the public API.
 */
public final class Bridge {
    private static @Nullable Members members;
    private static @Nullable Views views;

    private Bridge() {}

    public static void offer(Members implementation) {
        members = implementation;
    }

    public static void offer(Views implementation) {
        views = implementation;
    }

    static Members members() {
        initialize("dev.ferrule.system.MemberAccess");
        return Objects.requireNonNull(members);
    }

    static Views views() {
        initialize("dev.ferrule.system.ViewAccess");
        return Objects.requireNonNull(views);
    }

    private static void initialize(String implementation) {
        try {
            Class.forName(implementation);
        } catch (ClassNotFoundException e) {
            throw new LinkageError(implementation + " is missing from Ferrule's core jar", e);
        }
    }
}
