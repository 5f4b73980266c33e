package dev.ferrule.util.shaderc.tools;

import static java.util.stream.Collectors.joining;

import java.io.Serial;
import java.util.List;

/** Thrown when a shader does not compile. The message has one {@code file:line: text} line for each error. */
public final class ShaderException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private static final int ERRORS_IN_MESSAGE = 20;

    /** The errors, in the order found. */
    private final ShaderMessage[] errors;

    /** The warnings, in the order found. */
    private final ShaderMessage[] warnings;

    ShaderException(List<ShaderMessage> errors, List<ShaderMessage> warnings) {
        super(summary(errors));
        this.errors = errors.toArray(ShaderMessage[]::new);
        this.warnings = warnings.toArray(ShaderMessage[]::new);
    }

    ShaderException(String file, int line, String text) {
        this(List.of(new ShaderMessage(file, line, text)), List.of());
    }

    /** {@return every error in the order found, at least one} */
    public List<ShaderMessage> errors() {
        return List.of(errors);
    }

    /** {@return the warnings given before the compiler stopped} */
    public List<ShaderMessage> warnings() {
        return List.of(warnings);
    }

    private static String summary(List<ShaderMessage> errors) {
        String first =
                errors.stream().limit(ERRORS_IN_MESSAGE).map(Object::toString).collect(joining("\n"));
        int more = errors.size() - ERRORS_IN_MESSAGE;
        return more > 0 ? first + "\n... and " + more + " more" : first;
    }
}
