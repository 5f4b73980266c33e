package dev.ferrule.generator.resolve;

import java.util.Optional;

/**
 * A type of handle whose releases are tracked.
 *
 * @param domain Java for the domain of all its values, if that is not the function's
 */
public record HandleKind(String name, Optional<String> domain) {}
