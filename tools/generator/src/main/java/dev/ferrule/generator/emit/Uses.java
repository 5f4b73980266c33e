package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.Item;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Shape;

/** The core's flags for a pointer that is stored or passed. */
final class Uses {
    private Uses() {}

    static String of(boolean readOnly, boolean nullable) {
        return (readOnly ? "Use.IN" : "Use.OUT") + (nullable ? "_OR_NULL" : "");
    }

    static String ofBuffer(Field field, Shape.Many shape, Item item, boolean nullable) {
        return of(shape.readOnly(), nullable)
                + (shape.length() instanceof Length.Terminated && item.isOneByte() ? " | Use.TEXT" : "")
                + (field.has(Attr.NONEMPTY) ? " | Use.NONEMPTY" : "")
                + (field.has(Attr.ANYORDER) ? " | Use.ANY_ORDER" : "");
    }

    /** The expression that checks a buffer, and gives the address of its position. */
    static String address(String buffer, Item item, String label, String use) {
        return (item.isNio() ? "Args.address(" : "Args.array(") + buffer + ", " + label + ", " + use + ")";
    }

    /** The statement that refuses a list of numbers that has no end. */
    static String terminated(Field field, String address, String count, Item item, String label) {
        return "Args.terminated(" + address + ", " + count + ", " + item.size() + ", " + (field.has(Attr.PAIRS) ? 2 : 1)
                + ", " + label + ");";
    }
}
