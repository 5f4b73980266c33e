package dev.ferrule.internal;

import java.util.function.Supplier;

/**
 * Runs a slow path where the JIT cannot inline it. Inlined, it would make each accessor that has once taken it too big
 * for C2 to inline in turn, and that accessor's views would then be allocated in every caller. For the same reason a
 * slow path captures a view's fields, never the view.
 */
public final class Apart extends Late {
    /** Not final, so that the receiver never turns out to be a constant. */
    @SuppressWarnings("NonFinalStaticField")
    private static Late unknown = new Apart();

    private Apart() {}

    public static void run(Runnable slowPath) {
        unknown.run(slowPath, slowPath, 0, 0);
    }

    @SuppressWarnings("unchecked")
    public static <T> T get(Supplier<T> slowPath) {
        return (T) unknown.make(slowPath, slowPath, 0);
    }

    @Override
    protected long apply(Object slowPath, Object unused, int none, long nothing) {
        ((Runnable) slowPath).run();
        return 0;
    }

    @Override
    protected Object create(Object slowPath, Object unused, int none) {
        return ((Supplier<?>) slowPath).get();
    }
}
