package dev.ferrule.benchmarks;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one workload in JMH, on every side that has it. The sides take turns, so that drift hits all alike. */
final class Measurements {
    private static final int ROUNDS = Integer.getInteger("bench.rounds", 3);
    private static final TimeValue ITERATION = TimeValue.milliseconds(250);

    /** LWJGL is given the libraries that Ferrule finds by itself, but for shaderc, which it bundles. */
    private static final Map<String, String> LWJGL_LIBRARIES =
            Map.of("vulkan", "libvulkan.so.1", "llvm.clang", "libclang.so.13", "llvm", "libLLVM-22.so");

    private Measurements() {}

    private static Set<BenchmarkListEntry> benchmarks() {
        return BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT), List.of());
    }

    static List<String> workloads() {
        return benchmarks().stream()
                .map(entry -> workloadOf(entry.getUsername()))
                .distinct()
                .sorted()
                .toList();
    }

    private static String workloadOf(String benchmark) {
        return benchmark.substring(benchmark.lastIndexOf('.') + 1);
    }

    /** One comparison, or one for each size if the workload has several. */
    static Collection<Comparison> measure(String workload) throws RunnerException {
        boolean once = benchmarks().stream()
                .anyMatch(entry ->
                        workloadOf(entry.getUsername()).equals(workload) && entry.getMode() == Mode.SingleShotTime);
        Map<Integer, Comparison> bySize = new TreeMap<>();
        for (int round = 0; round < (once ? 3 * ROUNDS : ROUNDS); round++) {
            for (RunResult run : new Runner(options(workload, once).build()).run()) {
                String size = run.getParams().getParam("elements");
                int elements = size == null ? 1 : Integer.parseInt(size);
                Result<?> garbage = run.getSecondaryResults().get("gc.alloc.rate.norm");
                bySize.computeIfAbsent(elements, _ -> new Comparison(size == null ? workload : workload + " " + size))
                        .add(
                                Comparison.Side.of(run.getParams().getBenchmark()),
                                run.getPrimaryResult().getStatistics().getPercentile(50) / elements,
                                garbage == null ? Double.NaN : garbage.getScore() / elements);
            }
        }
        return bySize.values();
    }

    private static ChainedOptionsBuilder options(String workload, boolean once) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("\\." + workload + "$")
                .forks(1)
                .timeUnit(TimeUnit.NANOSECONDS)
                .jvmArgsAppend(jvmArguments())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        return once
                ? options.warmupIterations(0).measurementIterations(1)
                : options.mode(Mode.AverageTime)
                        .warmupIterations(10)
                        .warmupTime(ITERATION)
                        .measurementIterations(4)
                        .measurementTime(ITERATION)
                        .addProfiler(GCProfiler.class);
    }

    private static String[] jvmArguments() {
        List<String> arguments = new ArrayList<>(
                List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch", "--sun-misc-unsafe-memory-access=allow"));
        String folders = Objects.requireNonNullElse(System.getenv("FERRULE_LIBRARY_PATH"), "");
        LWJGL_LIBRARIES.forEach((key, file) -> Stream.of(folders.split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, file))
                .filter(Files::exists)
                .findFirst()
                .ifPresent(path -> arguments.add("-Dorg.lwjgl." + key + ".libname=" + path)));
        return arguments.toArray(String[]::new);
    }
}
