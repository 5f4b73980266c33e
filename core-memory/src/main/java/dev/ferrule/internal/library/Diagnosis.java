package dev.ferrule.internal.library;

import dev.ferrule.internal.raw.Raw;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** The command that says, for each binding present, which libraries load, from where, and what to do if one does not. */
public final class Diagnosis {
    private Diagnosis() {}

    public static void main(String[] args) {
        List<Binding> bindings = ServiceLoader.load(Binding.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Binding::name))
                .toList();
        System.exit(report(bindings, System.out) ? 0 : 1);
    }

    /** Returns whether every library loaded. */
    static boolean report(List<Binding> bindings, PrintStream out) {
        out.println(
                "Java " + Runtime.version() + " on " + Platform.get().getName() + ", " + System.getProperty("os.arch"));
        try {
            var _ = Raw.segment(0, 0);
        } catch (LinkageError denied) {
            out.println(denied.getMessage());
            return false;
        }
        if (bindings.isEmpty()) {
            out.println("No binding is present. Put a binding's jar beside the core's.");
        }
        boolean complete = !bindings.isEmpty();
        for (Binding binding : bindings) {
            out.println(binding.name());
            for (NativeLibrary library : binding.libraries()) {
                complete &= report(library, out);
            }
        }
        return complete;
    }

    private static boolean report(NativeLibrary library, PrintStream out) {
        try {
            SharedLibrary loaded = library.get();
            out.println(
                    "  " + library + ", version " + library.version(loaded) + ": " + NativeLibrary.locationOf(loaded));
            return true;
        } catch (UnsatisfiedLinkError missing) {
            out.print(String.valueOf(missing.getMessage()).indent(2));
            return false;
        }
    }
}
