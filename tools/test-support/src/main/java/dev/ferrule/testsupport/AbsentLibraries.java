package dev.ferrule.testsupport;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.opentest4j.TestAbortedException;

/**
 * Skips a test that has failed for want of a library, a driver or a layer. It reads the failure's text, so that it also
 * covers a child JVM's output. {@code FERRULE_ALL_LIBRARIES=1}, which goes with the pinned libraries, turns it off.
 */
public final class AbsentLibraries
        implements TestExecutionExceptionHandler, LifecycleMethodExecutionExceptionHandler, InvocationInterceptor {
    private record Symptom(Pattern pattern, String reason) {
        Symptom(String pattern, String reason) {
            this(Pattern.compile(pattern), reason);
        }
    }

    /** The shader libraries are not here, since their jar is on every test's class path. */
    private static final List<Symptom> SYMPTOMS = List.of(
            new Symptom("Cannot load (the Vulkan loader|the OpenCL loader|libclang|LLVM|libLTO)\\.", "$1 is missing"),
            new Symptom("Cannot call \\w+: .* does not have it", "a library is older than the described one"),
            new Symptom("VK_ERROR_INCOMPATIBLE_DRIVER", "there is no Vulkan driver"),
            new Symptom("CL_PLATFORM_NOT_FOUND_KHR", "there is no OpenCL driver"),
            new Symptom("VK_ERROR_LAYER_NOT_PRESENT", "a Vulkan layer is missing"),
            new Symptom("(\\w+) is not set\\. Run the tests with", "$1 is not set"));

    /** For the service loader. */
    public AbsentLibraries() {}

    /** The value of a variable that {@code ./dev} sets where it has the thing that the variable points to. */
    public static String variable(String name) {
        return Objects.requireNonNull(System.getenv(name), name + " is not set. Run the tests with ./dev test.");
    }

    /** Runs an extension's set-up, whose failures JUnit shows to no handler. */
    public static void skipIfAbsent(Runnable setUp) {
        try {
            setUp.run();
        } catch (RuntimeException | Error failure) {
            abortIfAbsent(failure);
            throw failure;
        }
    }

    private static void abortIfAbsent(Throwable failure) {
        if ("1".equals(System.getenv("FERRULE_ALL_LIBRARIES"))) {
            return;
        }
        StringWriter text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        for (Symptom symptom : SYMPTOMS) {
            Matcher match = symptom.pattern().matcher(text.toString());
            if (match.find()) {
                throw new TestAbortedException(
                        symptom.pattern().matcher(match.group()).replaceFirst(symptom.reason()), failure);
            }
        }
    }

    @Override
    public <T> T interceptTestClassConstructor(
            Invocation<T> invocation, ReflectiveInvocationContext<Constructor<T>> call, ExtensionContext context)
            throws Throwable {
        try {
            return invocation.proceed();
        } catch (Throwable failure) {
            abortIfAbsent(failure);
            throw failure;
        }
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        abortIfAbsent(failure);
        throw failure;
    }

    @Override
    public void handleBeforeAllMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        handleTestExecutionException(context, failure);
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        handleTestExecutionException(context, failure);
    }

    /** The clean-up of a skipped test finds nothing set up. */
    @Override
    public void handleAfterEachMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        if (!(context.getExecutionException().orElse(null) instanceof TestAbortedException)) {
            throw failure;
        }
    }

    @Override
    public void handleAfterAllMethodExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        abortIfAbsent(failure);
        handleAfterEachMethodExecutionException(context, failure);
    }
}
