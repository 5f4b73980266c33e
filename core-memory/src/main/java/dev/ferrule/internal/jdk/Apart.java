package dev.ferrule.internal.jdk;

import org.jspecify.annotations.Nullable;

/**
 * A slow path that the JIT cannot inline. Inlined, it would make each accessor that has often taken it too big for C2
 * to inline in turn, and that accessor's views would then be allocated in every caller. For the same reason a slow path
 * is given a view's fields, never the view.
 *
 * <p>Keep each instance in a static field of this type that is not final, so that the JIT never learns its class.
 */
public abstract class Apart extends Late {
    protected Apart() {}

    /** For a path that is rare enough to afford its lambda. */
    public static void run(Runnable slowPath) {
        Running.unknown.call(slowPath, slowPath, 0, 0, 0, 0);
    }

    private static final class Running extends Apart {
        @SuppressWarnings("NonFinalStaticField")
        static Apart unknown = new Running();

        @Override
        protected @Nullable Object perform(Object slowPath, Object unused, long a, long b, long c, int d) {
            ((Runnable) slowPath).run();
            return null;
        }
    }
}
