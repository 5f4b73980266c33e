package dev.ferrule.opencl.util;

import java.io.Serial;

/** A program did not build. The message ends with the compiler's log. */
public final class CLBuildException extends CLException {
    @Serial
    private static final long serialVersionUID = 1;

    /** The compiler's log. */
    private final String log;

    CLBuildException(int code, String log) {
        super(code, CLErrors.describe(code, "clBuildProgram") + (log.isEmpty() ? "" : "\n" + log));
        this.log = log;
    }

    /** {@return the compiler's log, in the form that {@link CLPrograms#buildLog} gives} */
    public String log() {
        return log;
    }
}
