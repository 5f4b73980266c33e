package dev.ferrule.util.shaderc.internal;

import dev.ferrule.internal.library.NativeLibrary;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The first two numbers of a library's version. */
public record Release(int major, int minor) {
    private static final Pattern NUMBERS = Pattern.compile("v?(\\d{1,9})\\.(\\d{1,9})");

    /** {@return whether the library, which is loaded now if need be, is this release or a later one} */
    public boolean isMetBy(NativeLibrary library) {
        return isMetBy(library.version());
    }

    /** Whether a version such as {@code v2025.4-dev} is this one or later. One that cannot be read is not. */
    boolean isMetBy(String version) {
        Matcher numbers = NUMBERS.matcher(version);
        if (!numbers.lookingAt()) {
            return false;
        }
        int foundMajor = Integer.parseInt(numbers.group(1));
        return foundMajor != major ? foundMajor > major : Integer.parseInt(numbers.group(2)) >= minor;
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
