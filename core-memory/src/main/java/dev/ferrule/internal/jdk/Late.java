package dev.ferrule.internal.jdk;

import java.lang.invoke.MethodHandle;

/**
 * An operation that the JIT inlines after it has parsed the caller, not during it.
 *
 * <p>C2 stops inlining into a method once it has parsed 18,000 nodes, and one checked access costs over 1,000. A method
 * that fills a few structs would pass that limit, its remaining calls would stay calls, and its views would be
 * allocated. A virtual call costs 130 nodes, and C2 still inlines it later, under a far higher limit and before escape
 * analysis, if the receiver turns out to be a constant. So each hot operation is a constant of this class, and two
 * things keep the parser from seeing that:
 *
 * <ul>
 *   <li>The receiver passes through a loop that never repeats. The parser must treat it as unknown; the first clean-up
 *       pass removes the loop.
 *   <li>Two decoys take both rows of each call's type profile, so that the parser does not guess the receiver.
 * </ul>
 *
 * <p>Should a JDK see through this, the operation is only inlined earlier. The {@code PipelineFrame} benchmark shows it.
 */
@SuppressWarnings("NullAway") // the loops never repeat
public abstract class Late {
    /** Not a constant to javac, which would drop the loops, but one to the JIT. */
    private static final boolean NEVER = Boolean.parseBoolean("false");

    /** Enough calls for the JVM to start profiling a method. */
    private static final int DECOY_ROUNDS = 400;

    static {
        Late first = new Decoy() {};
        Late second = new Decoy();
        for (int i = 0; i < DECOY_ROUNDS; i++) {
            first.run(first, first, 0, 0);
            second.run(first, first, 0, 0);
            first.make(first, first, 0);
            second.make(first, first, 0);
            first.ifKnown(i % 2 == 0 ? first : second, Decoy.class, second);
        }
    }

    protected Late() {}

    /** The operation, if it gives a number or nothing. */
    protected long apply(Object subject, Object object, int small, long large) {
        throw new AbstractMethodError();
    }

    /** The operation, if it gives an object. */
    protected Object create(Object subject, Object object, int small) {
        throw new AbstractMethodError();
    }

    public final long run(Object subject, Object object, int small, long large) {
        for (Late operation = this; ; operation = null) {
            if (NEVER) {
                small++; // or C2 would peel the loop before parsing it
            }
            if (!NEVER) {
                return operation.apply(subject, object, small, large);
            }
        }
    }

    public final Object make(Object subject, Object object, int small) {
        for (Late operation = this; ; operation = null) {
            if (NEVER) {
                small++;
            }
            if (!NEVER) {
                return operation.create(subject, object, small);
            }
        }
    }

    /**
     * This operation if the subject is of the class, or else an equivalent one of another class. C2 then inlines it only
     * where it knows the subject's class, as it does of a new object. A function that takes several subjects thus stays
     * small when it is compiled alone, and so is still inlined into the caller that makes them.
     */
    public final Late ifKnown(Object subject, Class<?> type, Late otherwise) {
        return subject.getClass() == type ? this : otherwise;
    }

    /** The same for a constant method handle, which has no type profile to defeat. */
    @SuppressWarnings("UnusedVariable")
    public static MethodHandle hide(MethodHandle constant, int counter) {
        for (MethodHandle handle = constant; ; handle = null) {
            if (NEVER) {
                counter++;
            }
            if (!NEVER) {
                return handle;
            }
        }
    }

    private static class Decoy extends Late {
        @Override
        protected long apply(Object subject, Object object, int small, long large) {
            return 0;
        }

        @Override
        protected Object create(Object subject, Object object, int small) {
            return subject;
        }
    }
}
