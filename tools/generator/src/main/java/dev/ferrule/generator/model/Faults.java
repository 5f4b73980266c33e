package dev.ferrule.generator.model;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Collects faults, so that one run reports them all. */
public final class Faults {
    private final Set<String> messages = new LinkedHashSet<>();

    /** Runs the step on each item, and carries on past those that fail. */
    public <T> void each(Iterable<? extends T> items, Consumer<T> step) {
        for (T item : items) {
            try {
                step.accept(item);
            } catch (DescriptionException fault) {
                messages.add(String.valueOf(fault.getMessage()));
            }
        }
    }

    public void throwIfAny() {
        if (!messages.isEmpty()) {
            throw new DescriptionException(String.join("\n", messages));
        }
    }
}
