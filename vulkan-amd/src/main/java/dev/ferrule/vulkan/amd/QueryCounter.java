package dev.ferrule.vulkan.amd;

import static dev.ferrule.system.MemoryUtil.memASCII;
import static dev.ferrule.vulkan.KHRPerformanceQuery.*;

import dev.ferrule.vulkan.VkPerformanceCounterDescriptionKHR;
import dev.ferrule.vulkan.VkPerformanceCounterKHR;
import dev.ferrule.vulkan.VkPerformanceCounterResultKHR;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.util.Enumerations;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A counter of {@code VK_KHR_performance_query}, with its place in the driver's list and the type of its values. */
record QueryCounter(Counter counter, int index, int storage) {
    static List<QueryCounter> of(VkPhysicalDevice gpu, int queueFamily) {
        var listed = Enumerations.enumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR(gpu, queueFamily);
        List<QueryCounter> all = new ArrayList<>();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < listed.first().remaining(); i++) {
            VkPerformanceCounterKHR facts = listed.first().get(i);
            VkPerformanceCounterDescriptionKHR words = listed.second().get(i);
            // The specification does not make names unique.
            String name = names.add(words.nameString()) ? words.nameString() : words.nameString() + " #" + i;
            Counter counter = new Counter(name, unit(facts, name), words.descriptionString(), facts.scope(), true);
            all.add(new QueryCounter(counter, i, facts.storage()));
        }
        return all;
    }

    private static String unit(VkPerformanceCounterKHR facts, String name) {
        // RADV computes its hit ratios as percentages, and labels them as bytes.
        if (name.endsWith("hit ratio") && memASCII(facts.uuid(), 4).equals("RADV")) {
            return "%";
        }
        return switch (facts.unit()) {
            case VK_PERFORMANCE_COUNTER_UNIT_PERCENTAGE_KHR -> "%";
            case VK_PERFORMANCE_COUNTER_UNIT_NANOSECONDS_KHR -> "ns";
            case VK_PERFORMANCE_COUNTER_UNIT_BYTES_KHR -> "bytes";
            case VK_PERFORMANCE_COUNTER_UNIT_BYTES_PER_SECOND_KHR -> "bytes/s";
            case VK_PERFORMANCE_COUNTER_UNIT_KELVIN_KHR -> "K";
            case VK_PERFORMANCE_COUNTER_UNIT_WATTS_KHR -> "W";
            case VK_PERFORMANCE_COUNTER_UNIT_VOLTS_KHR -> "V";
            case VK_PERFORMANCE_COUNTER_UNIT_AMPS_KHR -> "A";
            case VK_PERFORMANCE_COUNTER_UNIT_HERTZ_KHR -> "Hz";
            case VK_PERFORMANCE_COUNTER_UNIT_CYCLES_KHR -> "cycles";
            default -> "";
        };
    }

    boolean needsWholeCommandBuffer() {
        return counter.scope() == VK_PERFORMANCE_COUNTER_SCOPE_COMMAND_BUFFER_KHR;
    }

    double valueOf(VkPerformanceCounterResultKHR result) {
        return switch (storage) {
            case VK_PERFORMANCE_COUNTER_STORAGE_INT32_KHR -> result.int32();
            case VK_PERFORMANCE_COUNTER_STORAGE_INT64_KHR -> (double) result.int64();
            case VK_PERFORMANCE_COUNTER_STORAGE_UINT32_KHR -> (double) Integer.toUnsignedLong(result.uint32());
            case VK_PERFORMANCE_COUNTER_STORAGE_UINT64_KHR ->
                Double.parseDouble(Long.toUnsignedString(result.uint64()));
            case VK_PERFORMANCE_COUNTER_STORAGE_FLOAT32_KHR -> result.float32();
            case VK_PERFORMANCE_COUNTER_STORAGE_FLOAT64_KHR -> result.float64();
            default -> Double.NaN;
        };
    }
}
