package dev.ferrule.llvm.internal;

import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.system.SharedLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A library of the LLVM project: its file is named for its release, and old releases are refused. */
abstract class VersionedLibrary extends NativeLibrary {
    private static final int NEWEST_NAMED = 25;
    /** Below every floor, so that a machine with only an old release is told so. */
    private static final int OLDEST_NAMED = 14;

    private static final Pattern VERSION = Pattern.compile("version (\\d[.\\d]*)");

    private final int floor;

    VersionedLibrary(String key, String name, int floor, String packages) {
        super(key, name, "Install " + name + " " + floor + " or later (" + packages + ").");
        this.floor = floor;
    }

    @Override
    protected final void accept(SharedLibrary library) {
        String version = version(library);
        if (major(version) < floor) {
            throw tooOld(library, version, Integer.toString(floor));
        }
        SignalHandlers.keepFrom(library);
    }

    /** Fills each {@code #} with each release, newest first. */
    static List<String> forEachRelease(List<String> patterns, String... lastResorts) {
        List<String> names = new ArrayList<>();
        for (int release = NEWEST_NAMED; release >= OLDEST_NAMED; release--) {
            for (String pattern : patterns) {
                names.add(pattern.replace("#", Integer.toString(release)));
            }
        }
        names.addAll(List.of(lastResorts));
        return names;
    }

    /** Finds the number in a text such as "Debian clang version 16.0.6 (15)". */
    static String numberIn(String banner) {
        Matcher version = VERSION.matcher(banner);
        return version.find() ? version.group(1) : banner;
    }

    /** The address of a function that every release of the library has. */
    static long require(SharedLibrary library, String function) {
        long address = library.getFunctionAddress(function);
        if (address == 0) {
            throw new UnsatisfiedLinkError(library.getName() + " is another library: it has no " + function);
        }
        return address;
    }

    private static int major(String version) {
        String digits = version.replaceFirst("(?s)\\D.*", "");
        return digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }
}
