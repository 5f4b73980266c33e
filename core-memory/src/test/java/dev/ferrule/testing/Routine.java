package dev.ferrule.testing;

import dev.ferrule.internal.CallbackType;
import dev.ferrule.internal.Invocation;
import dev.ferrule.internal.Upcall;
import dev.ferrule.system.Callback;
import dev.ferrule.system.CallbackI;
import java.lang.invoke.MethodHandles;
import java.util.function.LongBinaryOperator;

/** A callback in the generator's shape. With two pointer arguments, it suits both qsort and pthread_create. */
public final class Routine extends Callback implements CallbackI {
    private static final CallbackType<Routine> TYPE =
            new CallbackType<>(Routine.class, MethodHandles.lookup(), long.class, long.class, long.class);

    private final LongBinaryOperator body;

    public Routine(LongBinaryOperator body) {
        super(TYPE.reserve(null));
        this.body = body;
    }

    public static Routine at(long functionPointer) {
        return TYPE.find(functionPointer);
    }

    static long upcall(Upcall upcall, long first, long second) {
        Invocation call = upcall.enter();
        try {
            return ((Routine) upcall.target()).body.applyAsLong(first, second);
        } catch (Throwable failure) {
            call.fail(failure);
            return 0;
        } finally {
            call.exit();
        }
    }
}
