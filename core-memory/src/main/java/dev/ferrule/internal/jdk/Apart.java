package dev.ferrule.internal.jdk;

import org.jspecify.annotations.Nullable;

/**
 * A slow path that the JIT cannot inline. Inlined, it would make each accessor that has often taken it too big for C2
 * to inline in turn, and that accessor's views would then be allocated in every caller. For the same reason a slow path
 * is given a view's fields, never the view.
 */
public abstract class Apart {
    /** Not a constant to javac, but one to the JIT. */
    private static final boolean NEVER = Boolean.parseBoolean("false");

    protected Apart() {}

    /** For a path that is rare enough to afford its lambda. */
    public static void run(Runnable slowPath) {
        Running.APART.call(slowPath, slowPath, 0, 0, 0, 0);
    }

    protected abstract @Nullable Object perform(
            Object subject, Object object, long first, long second, long third, int small);

    /** The switch never runs. It makes this method longer than the 325 bytes that the JIT will inline. */
    public final @Nullable Object call(Object subject, Object object, long first, long second, long third, int small) {
        if (NEVER) {
            switch (small) {
                case 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 170, 180, 190 -> small++;
                case 5, 15, 25, 35, 45, 55, 65, 75, 85, 95, 105, 115, 125, 135, 145, 155, 165, 175, 185, 999 -> small--;
                default -> {}
            }
        }
        return perform(subject, object, first, second, third, small);
    }

    private static final class Running extends Apart {
        static final Apart APART = new Running();

        @Override
        protected @Nullable Object perform(Object slowPath, Object unused, long a, long b, long c, int d) {
            ((Runnable) slowPath).run();
            return null;
        }
    }
}
