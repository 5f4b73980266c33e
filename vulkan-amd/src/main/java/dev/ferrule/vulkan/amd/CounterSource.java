package dev.ferrule.vulkan.amd;

import java.util.List;
import java.util.function.Consumer;

/** One of the two interfaces through which a driver counts. */
sealed interface CounterSource permits GpaCounters, QueryCounters {
    List<Counter> counters();

    /** The counters are distinct, and among those offered. */
    CounterProfile profile(List<Counter> counters, int stages, Consumer<GpaProfiler.Pass> work);

    void close();
}
