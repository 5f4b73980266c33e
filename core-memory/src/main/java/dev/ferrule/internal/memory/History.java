package dev.ferrule.internal.memory;

import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Debug mode: where a piece of memory, or one of C's objects, began and ended. Each trace starts at the user's line. */
final class History {
    private static final int FRAMES_SHOWN = 12;
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** The jars of the core and of the bindings, which are known by their calls to internal classes. */
    private static final Set<ProtectionDomain> LIBRARIES = ConcurrentHashMap.newKeySet();

    /** Where the thread stands that this one works for. */
    private static final ScopedValue<List<StackWalker.StackFrame>> CALLER = ScopedValue.newInstance();

    private final List<StackWalker.StackFrame> birth = here();
    private final String born;
    private final String died;
    private volatile @Nullable List<StackWalker.StackFrame> death;

    History() {
        this("allocated", "freed");
    }

    History(String born, String died) {
        this.born = born;
        this.died = died;
    }

    void end() {
        death = here();
    }

    static <T extends @Nullable Object> Supplier<T> fromHere(Supplier<T> work) {
        List<StackWalker.StackFrame> caller = here();
        return () -> ScopedValue.where(CALLER, caller).call(work::get);
    }

    private static List<StackWalker.StackFrame> here() {
        return WALKER.walk(frames -> {
            List<StackWalker.StackFrame> own = new ArrayList<>();
            List<StackWalker.StackFrame> users = new ArrayList<>();
            boolean callsInternal = true;
            for (Iterator<StackWalker.StackFrame> each = frames.iterator();
                    each.hasNext() && users.size() < FRAMES_SHOWN; ) {
                StackWalker.StackFrame frame = each.next();
                (users.isEmpty() && !isUsers(frame.getDeclaringClass(), callsInternal) ? own : users).add(frame);
                callsInternal = frame.getClassName().startsWith("dev.ferrule.internal.");
            }
            return users.isEmpty() ? CALLER.orElse(own) : users;
        });
    }

    private static boolean isUsers(Class<?> type, boolean callsInternal) {
        if (!type.getName().startsWith("dev.ferrule.")) {
            return type.getClassLoader() != null; // the JDK's frames lie between a helper's own
        }
        if (callsInternal) {
            LIBRARIES.add(type.getProtectionDomain());
        }
        return !LIBRARIES.contains(type.getProtectionDomain());
    }

    @Override
    public String toString() {
        List<StackWalker.StackFrame> end = death;
        return trace(born, birth) + (end == null ? "" : trace(died, end));
    }

    private static String trace(String event, List<StackWalker.StackFrame> frames) {
        StringBuilder text = new StringBuilder("\n  ").append(event).append(':');
        frames.forEach(frame -> text.append("\n    at ").append(frame));
        return text.toString();
    }
}
