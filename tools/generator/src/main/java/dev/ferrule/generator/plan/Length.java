package dev.ferrule.generator.plan;

/** How many items a pointer points to. */
public sealed interface Length {
    /** An integer member or parameter holds it. */
    record Count(String name, boolean inBytes) implements Length {}

    /** An expression over the neighbours gives it. */
    record Formula(String expression, boolean inBytes) implements Length {}

    /** For a result: C writes it through a parameter. */
    record Written(String name, boolean inBytes) implements Length {}

    record Terminated() implements Length {}

    record Unknown() implements Length {}
}
