package dev.ferrule.generator.plan;

import dev.ferrule.generator.resolve.Api;
import java.util.stream.Stream;

/** How many items a pointer points to. */
public sealed interface Length {
    /** A length that can be worked out from the pointer's neighbours. */
    sealed interface Sized extends Length {
        String rule();

        boolean inBytes();
    }

    /** An integer member or parameter holds it. */
    record Count(String rule, boolean inBytes) implements Sized {}

    /** An expression over the neighbours gives it. */
    record Formula(String rule, boolean inBytes) implements Sized {
        /** Whether it needs no neighbour. */
        public boolean isFixed(Api api) {
            return Stream.of(rule.split("[ *]+", -1))
                    .allMatch(factor -> factor.matches("\\d+")
                            || api.constants().find(factor).isPresent());
        }
    }

    /** For a result: C writes it through a parameter. */
    record Written(String name, boolean inBytes) implements Length {}

    record Terminated() implements Length {}

    record Unknown() implements Length {}
}
