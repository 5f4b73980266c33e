package dev.ferrule.system;

import dev.ferrule.internal.jdk.Calls;
import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.Owner;
import dev.ferrule.internal.raw.Use;
import dev.ferrule.internal.struct.StructType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;

/** Makes the checks of a call on structs that go to another library. */
final class ForeignCalls {
    private static final MethodType CHECK =
            MethodType.methodType(void.class, Owner.class, long.class, int.class, Domain.class);

    private ForeignCalls() {}

    /** Returns the address. */
    static long check(Struct<?> sample, Owner holder, long address, int count) {
        StructType type = StructType.of(sample.getClass());
        MethodHandle check = type == null ? null : type.check(CHECK);
        for (long i = 0; check != null && i < count; i++) {
            try {
                check.invokeExact(holder, address + i * sample.sizeof(), Use.IN, Domain.PROCESS);
            } catch (Throwable refusal) {
                throw Calls.unchecked(refusal);
            }
        }
        return address;
    }
}
