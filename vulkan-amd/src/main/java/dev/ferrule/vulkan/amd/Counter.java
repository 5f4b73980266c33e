package dev.ferrule.vulkan.amd;

/**
 * A counter that a {@link CounterProfiler} offers by name.
 *
 * @param name such as {@code VALU Busy}
 * @param unit such as {@code %}, {@code bytes} or {@code cycles}; empty for a plain count
 * @param description what it measures
 * @param scope a {@code VK_PERFORMANCE_COUNTER_SCOPE_…_KHR} value, which on AMD is {@code COMMAND}: any sample. With
 *     {@code RENDER_PASS}, samples must begin and end outside render passes. With {@code COMMAND_BUFFER}, the work has
 *     one sample, and all that it records is counted
 * @param confirmed false if Ferrule derives it by a formula that only one of its two sources gives for this GPU
 */
public record Counter(String name, String unit, String description, int scope, boolean confirmed) {}
