package dev.ferrule.benchmarks;

import dev.ferrule.benchmarks.profiler.ScopeCost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** {@code ./dev bench [--chart FILE] [NAME...]}: measures all workloads, or those whose names contain a NAME. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws RunnerException, IOException, InterruptedException {
        List<String> names = new ArrayList<>(List.of(args));
        Path chart = null;
        if (names.size() >= 2 && names.getFirst().equals("--chart")) {
            chart = Path.of(names.get(1));
            names.subList(0, 2).clear();
        }
        List<String> workloads = Measurements.workloads().stream()
                .filter(workload -> isChosen(workload, names))
                .toList();
        boolean footprint = isChosen("footprint", names);
        boolean scopes = isChosen("profilerScope", names);
        if (workloads.isEmpty() && !footprint && !scopes) {
            System.err.println("No workload matches " + names + ". Choose from " + Measurements.workloads()
                    + ", profilerScope and footprint.");
            System.exit(2);
        }
        List<Comparison> all = new ArrayList<>();
        if (!workloads.isEmpty()) {
            System.out.println(Comparison.HEADER);
        }
        for (String workload : workloads) {
            for (Comparison comparison : Measurements.measure(workload)) {
                System.out.println(comparison.row());
                all.add(comparison);
            }
        }
        if (scopes) {
            ScopeCost.print();
        }
        if (footprint) {
            Footprint.print();
        }
        if (chart != null) {
            Files.writeString(chart, Chart.svg(all));
        }
    }

    private static boolean isChosen(String workload, List<String> names) {
        return names.isEmpty()
                || names.stream()
                        .anyMatch(name -> workload.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)));
    }
}
