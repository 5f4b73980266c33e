package dev.ferrule.safety;

import static dev.ferrule.llvm.ClangIndex.*;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.ferrule.llvm.CXCursor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What would end the JVM if it were thrown on the way into or out of a callback. */
class DeepCallbackTest {
    private static Throwable failureOf(Thread.Builder thread, Consumer<CXCursor> walk) throws InterruptedException {
        AtomicReference<Throwable> failure = new AtomicReference<>();
        try (ParsedC parsed = new ParsedC("int a;")) {
            thread.uncaughtExceptionHandler((_, thrown) -> failure.set(thrown))
                    .start(() -> walk.accept(parsed.root))
                    .join();
        }
        return failure.get();
    }

    private static void nest(CXCursor root, int levels) {
        if (levels == 0) {
            throw new ArithmeticException("deep enough");
        }
        clang_visitChildren(
                root,
                (_, _, _) -> {
                    nest(root, levels - 1);
                    return CXChildVisit_Break;
                },
                0);
    }

    private static void visitAtEachLevel(CXCursor root, int levels) {
        clang_visitChildren(root, (_, _, _) -> CXChildVisit_Break, 0);
        if (levels > 0) {
            visitAtEachLevel(root, levels - 1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {256, 300, 512, 1000})
    void overflowReachesTheCaller(int kibibytes) throws InterruptedException {
        Thread.Builder thread = Thread.ofPlatform().stackSize(kibibytes * 1024L);

        assertInstanceOf(StackOverflowError.class, failureOf(thread, root -> nest(root, Integer.MAX_VALUE)));
        assertInstanceOf(
                StackOverflowError.class, failureOf(thread, root -> visitAtEachLevel(root, Integer.MAX_VALUE)));
    }

    @Test
    void exceptionLeavesNestedCallbacksWhoseScratchHasSpilled() throws InterruptedException {
        assertInstanceOf(ArithmeticException.class, failureOf(Thread.ofVirtual(), root -> nest(root, 30)));
    }
}
