package dev.ferrule.internal.library;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.internal.binding.Scratch;
import dev.ferrule.internal.raw.Abi;
import dev.ferrule.internal.raw.Libc;

/** The process's environment, as native libraries see it. */
public final class Posix {
    private Posix() {}

    /** Sets a variable for libraries that are yet to read it. {@link System#getenv} does not see the change. */
    public static void setEnvironmentIfAbsent(String name, String value) {
        try (Scratch scratch = Scratch.open()) {
            long variable = scratch.utf8(name, true);
            if (Downcall.call(Libc.function("getenv"), variable) == 0) {
                Downcall.call(Libc.function(Abi.WINDOWS ? "_putenv_s" : "setenv"), variable, scratch.utf8(value, true));
            }
        }
    }
}
