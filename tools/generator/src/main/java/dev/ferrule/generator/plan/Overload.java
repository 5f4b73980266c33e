package dev.ferrule.generator.plan;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One typed Java method for a C function.
 *
 * @param suffix what follows the function's name, as in {@code 1i}
 * @param arguments one for each C parameter, in order
 * @param takesLength whether the caller gives the result's length
 */
public record Overload(String suffix, List<Argument> arguments, boolean takesLength) {
    Overload map(UnaryOperator<Argument> change) {
        return new Overload(suffix, arguments.stream().map(change).toList(), takesLength);
    }

    public boolean hasArray() {
        return arguments.stream().anyMatch(Argument.Array.class::isInstance);
    }
}
