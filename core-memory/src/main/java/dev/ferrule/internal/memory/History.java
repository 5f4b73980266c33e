package dev.ferrule.internal.memory;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Debug mode: where a piece of memory, or one of C's objects, began and ended. */
final class History {
    private static final int FRAMES_SHOWN = 12;

    private final Throwable birth = new Throwable();
    private final String born;
    private final String died;
    private volatile @Nullable Throwable death;

    History() {
        this("allocated", "freed");
    }

    History(String born, String died) {
        this.born = born;
        this.died = died;
    }

    void end() {
        death = new Throwable();
    }

    @Override
    public String toString() {
        Throwable end = death;
        return trace(born, birth) + (end == null ? "" : trace(died, end));
    }

    private static String trace(String event, Throwable site) {
        List<StackTraceElement> frames = List.of(site.getStackTrace());
        int start = 0;
        while (start < frames.size() && !isUsers(frames.get(start))) {
            start++;
        }
        StringBuilder text = new StringBuilder("\n  ").append(event).append(':');
        frames.stream()
                .skip(start < frames.size() ? start : 0)
                .limit(FRAMES_SHOWN)
                .forEach(frame -> text.append("\n    at ").append(frame));
        return text.toString();
    }

    /** Neither Ferrule's own, nor the JDK's in the middle of them. */
    private static boolean isUsers(StackTraceElement frame) {
        String name = frame.getClassName();
        return !name.startsWith("java.")
                && !name.startsWith("jdk.")
                && !Own.PACKAGES.matcher(name).lookingAt();
    }

    private static final class Own {
        static final Pattern PACKAGES =
                Pattern.compile("dev\\.ferrule\\.([A-Z]|(internal|system|vulkan|opencl|util|llvm)\\.)");
    }
}
