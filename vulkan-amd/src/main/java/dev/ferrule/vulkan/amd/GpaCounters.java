package dev.ferrule.vulkan.amd;

import dev.ferrule.vulkan.VkPhysicalDevice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Named counters on {@code VK_AMD_gpa_interface}: formulas over its numbered events. */
final class GpaCounters implements CounterSource {
    private final GpaProfiler profiler;
    private final Map<Counter, Formula> formulas;

    GpaCounters(VkPhysicalDevice gpu, GpaProfiler profiler) {
        this.profiler = profiler;
        formulas = RdnaTable.formulasFor(gpu);
    }

    static boolean isSupported(VkPhysicalDevice gpu) {
        return GpaProfiler.isSupported(gpu) && !RdnaTable.formulasFor(gpu).isEmpty();
    }

    @Override
    public List<Counter> counters() {
        return List.copyOf(formulas.keySet());
    }

    @Override
    public CounterProfile profile(List<Counter> counters, int stages, Consumer<GpaProfiler.Pass> work) {
        Map<Counter, Formula> chosen = new LinkedHashMap<>(formulas);
        chosen.keySet().retainAll(counters);
        List<PerfCounter> events = chosen.values().stream()
                .flatMap(formula -> formula.events().stream())
                .toList();
        Profile raw = profiler.profile(events, stages, work);

        List<CounterProfile.Sample> samples = new ArrayList<>();
        for (Profile.Sample sample : raw.samples()) {
            Map<String, Double> values = new HashMap<>();
            chosen.forEach((counter, formula) -> values.put(counter.name(), formula.valueIn(sample)));
            samples.add(new CounterProfile.Sample(sample.name(), sample.nanoseconds(), values));
        }
        return new CounterProfile(counters, samples, raw.passCount(), raw.hasSteadyClocks());
    }

    @Override
    public void close() {
        profiler.close();
    }
}
