package dev.ferrule.generator.emit;

import dev.ferrule.generator.plan.Item;

/**
 * Passes a struct buffer to the core without loading its class. To verify a class, the JVM loads every type that any of
 * its methods passes as a superclass, which for Vulkan is hundreds at start-up. It trusts a cast, and the JIT removes it.
 * For the same reason the core takes most views as an {@code Object}.
 */
final class Unloaded {
    private Unloaded() {}

    static String buffer(String value, Item item) {
        return item instanceof Item.Struct ? "(CustomBuffer<?>) (Object) " + value : value;
    }
}
