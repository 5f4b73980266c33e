package dev.ferrule.internal.library;

import dev.ferrule.internal.Abi;
import dev.ferrule.internal.Downcall;
import dev.ferrule.internal.Scratch;

/** The process's environment, as native libraries see it. */
public final class Posix {
    private Posix() {}

    /** Sets a variable for libraries that are yet to read it. {@link System#getenv} does not see the change. */
    public static void setEnvironmentIfAbsent(String name, String value) {
        try (Scratch scratch = Scratch.open()) {
            long variable = scratch.utf8(name, true);
            if (Downcall.call(Downcall.libc("getenv"), variable) == 0) {
                Downcall.call(Downcall.libc(Abi.WINDOWS ? "_putenv_s" : "setenv"), variable, scratch.utf8(value, true));
            }
        }
    }
}
