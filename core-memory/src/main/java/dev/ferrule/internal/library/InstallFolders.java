package dev.ferrule.internal.library;

import dev.ferrule.system.Platform;
import java.util.ArrayList;
import java.util.List;

/** Where installers put libraries that the system's loader does not find. */
public final class InstallFolders {
    private InstallFolders() {}

    /** The folder of an SDK's libraries, if the variable that names it is set, then Homebrew's. */
    public static List<String> sdkAndHomebrew(String variable, Platform platform) {
        List<String> folders = under(variable, platform == Platform.WINDOWS ? "Bin" : "lib");
        folders.addAll(homebrew(platform, "lib"));
        return folders;
    }

    /** A folder under each prefix that Homebrew may have. */
    public static List<String> homebrew(Platform platform, String folder) {
        List<String> folders = under("HOMEBREW_PREFIX", folder);
        if (platform == Platform.MACOSX) {
            // A program that starts from the Finder has none of the shell's variables.
            folders.add("/opt/homebrew/".concat(folder));
            folders.add("/usr/local/".concat(folder));
        }
        return folders;
    }

    /** A folder under the one that an environment variable names, or none if it is not set. */
    public static List<String> under(String variable, String folder) {
        List<String> folders = new ArrayList<>();
        String root = System.getenv(variable);
        if (root != null && !root.isEmpty()) {
            folders.add(String.join("/", root, folder));
        }
        return folders;
    }
}
