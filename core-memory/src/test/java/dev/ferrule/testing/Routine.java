package dev.ferrule.testing;

import dev.ferrule.internal.binding.CallbackType;
import dev.ferrule.internal.binding.Upcall;
import dev.ferrule.internal.memory.Invocation;
import dev.ferrule.internal.memory.Stub;
import dev.ferrule.system.Callback;
import dev.ferrule.system.CallbackI;
import java.lang.invoke.MethodHandles;
import java.util.function.LongBinaryOperator;

/** A callback in the generator's shape. With two pointer arguments, it suits both qsort and pthread_create. */
public final class Routine extends Callback implements CallbackI {
    private static final CallbackType<Routine> TYPE =
            new CallbackType<>(Routine.class, MethodHandles.lookup(), true, long.class, long.class, long.class);

    private final LongBinaryOperator body;

    public Routine(LongBinaryOperator body) {
        super(TYPE.reserve(null));
        this.body = body;
    }

    public static Routine at(long functionPointer) {
        return TYPE.find(functionPointer);
    }

    static long upcall(Stub stub, long first, long second) {
        Invocation call = Upcall.enter();
        try {
            return ((Routine) stub.targetOfCall()).body.applyAsLong(first, second);
        } catch (Throwable failure) {
            Upcall.fail(call, failure);
            return 0;
        } finally {
            Upcall.exit(call);
        }
    }
}
