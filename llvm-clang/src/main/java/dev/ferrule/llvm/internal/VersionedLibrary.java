package dev.ferrule.llvm.internal;

import dev.ferrule.internal.library.InstallFolders;
import dev.ferrule.internal.library.NativeLibrary;
import dev.ferrule.system.Platform;
import dev.ferrule.system.SharedLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A library of the LLVM project: its file is named for its release, and old releases are refused. */
abstract class VersionedLibrary extends NativeLibrary {
    static {
        CoreCheck.run();
    }

    /** The newest release whose differences from the description are known. */
    static final int NEWEST_KNOWN = 23;

    private static final int NEWEST_NAMED = 27;
    /** Below every floor, so that a machine with only an old release is told so. */
    private static final int OLDEST_NAMED = 14;

    private static final Pattern VERSION = Pattern.compile("version (\\d[.\\d]*)");

    private final int floor;
    private final String linuxPackages;

    VersionedLibrary(String key, String name, int floor, String linuxPackages) {
        super(key, name);
        this.floor = floor;
        this.linuxPackages = linuxPackages;
    }

    @Override
    protected final String remedy(Platform platform) {
        String source = switch (platform) {
            case WINDOWS -> "winget install LLVM.LLVM";
            case MACOSX -> "brew install llvm";
            default -> linuxPackages;
        };
        return "Install " + this + " " + floor + " or later (" + source + ").";
    }

    @Override
    protected final List<String> installFolders(Platform platform) {
        return platform == Platform.WINDOWS
                ? InstallFolders.under("ProgramFiles", "LLVM/bin")
                : InstallFolders.homebrew(platform, "opt/llvm/lib");
    }

    @Override
    protected final void accept(SharedLibrary library) {
        String version = version(library);
        if (major(version) < floor) {
            throw tooOld(library, version, Integer.toString(floor));
        }
        SignalHandlers.keepFrom(library);
    }

    /** Fills each {@code #} with each release: the known ones from the newest down, then those that came later. */
    static List<String> forEachRelease(List<String> patterns, String... lastResorts) {
        List<String> names = new ArrayList<>();
        for (int step = 0; step <= NEWEST_NAMED - OLDEST_NAMED; step++) {
            int release = NEWEST_KNOWN - step >= OLDEST_NAMED ? NEWEST_KNOWN - step : OLDEST_NAMED + step;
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

    static int major(String version) {
        String digits = version.replaceFirst("(?s)\\D.*", "");
        return digits.isEmpty() ? 0 : Integer.parseInt(digits);
    }
}
