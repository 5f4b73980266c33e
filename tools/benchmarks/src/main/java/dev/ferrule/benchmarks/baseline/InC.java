package dev.ferrule.benchmarks.baseline;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.ferrule.benchmarks.work.Structs;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The workloads in {@code loops.c}, compiled by the machine's {@code cc}. One call runs a whole batch. */
@State(Scope.Thread)
@OperationsPerInvocation(Structs.COUNT)
@SuppressWarnings("restricted")
public class InC {
    private static final SymbolLookup LOOPS = compile();
    private static final MethodHandle STRUCT_ARRAY = loop("struct_array");
    private static final MethodHandle HEAP_STRUCT = loop("heap_struct");
    private static final MethodHandle BULK_COPY = loop("bulk_copy");

    private final long counters = Arena.global()
            .allocate(2L * Structs.COUNT * 3 * Integer.BYTES, Long.BYTES)
            .address();

    private static SymbolLookup compile() {
        try (InputStream source = InC.class.getResourceAsStream("/dev/ferrule/benchmarks/loops.c")) {
            Path library = Files.createTempFile("ferrule-loops", System.mapLibraryName(""));
            library.toFile().deleteOnExit();
            Process cc = new ProcessBuilder("cc", "-O2", "-shared", "-fPIC", "-o", library.toString(), "-xc", "-")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (OutputStream input = cc.getOutputStream()) {
                Objects.requireNonNull(source).transferTo(input);
            }
            if (cc.waitFor() != 0) {
                throw new IllegalStateException("cc could not compile loops.c");
            }
            return SymbolLookup.libraryLookup(library, Arena.global());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("The C baseline needs a C compiler named cc", e);
        }
    }

    private static MethodHandle loop(String name) {
        return Linker.nativeLinker()
                .downcallHandle(LOOPS.findOrThrow(name), FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG));
    }

    @Benchmark
    public long structArray() throws Throwable {
        return (long) STRUCT_ARRAY.invokeExact(counters, (long) Structs.COUNT);
    }

    @Benchmark
    public long heapStruct() throws Throwable {
        return (long) HEAP_STRUCT.invokeExact(counters, (long) Structs.COUNT);
    }

    @Benchmark
    public long bulkCopy() throws Throwable {
        return (long) BULK_COPY.invokeExact(counters, (long) Structs.COUNT);
    }
}
