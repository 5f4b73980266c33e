package dev.ferrule.util.shaderc.tools;

import java.lang.foreign.ValueLayout;

/**
 * A constant that a pipeline may set.
 *
 * @param id its {@code constantID}
 * @param name its name; empty if it has none
 * @param layout how its value is written. A {@code bool} is an {@code int} of 0 or 1, and a 16-bit float a {@code short}
 * @param defaultValue its value if it is not set, boxed from the layout's carrier
 */
public record SpecializationConstant(int id, String name, ValueLayout layout, Number defaultValue) {}
