package dev.ferrule.generator.emit;

import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.resolve.ClassName;

/** Expressions for views that the core is about to place. */
final class Blanks {
    private Blanks() {}

    /** The constructor is lighter for the JIT than the factory, but only its own package can call it. */
    static String struct(ClassName type, String from) {
        return type.packageName().equals(from) ? "new " + type + "(UNPLACED, null)" : type + ".create(UNPLACED)";
    }

    static String buffer(Item item, String capacity) {
        return item instanceof Item.Struct
                ? "new " + item.bufferType() + "(UNPLACED, " + capacity + ")"
                : item.bufferType() + ".create(UNPLACED, " + capacity + ")";
    }
}
