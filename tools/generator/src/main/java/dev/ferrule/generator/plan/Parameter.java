package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Field;

/** A C parameter, and how Java sees it. */
public record Parameter(Field field, Shape shape) {
    public String javaName() {
        return JavaNames.variable(field.get(Attr.NAME).orElse(field.name()));
    }

    public boolean has(Attr attr) {
        return field.has(attr);
    }

    public boolean isCountedBy(Parameter count) {
        return shape instanceof Shape.Many many
                && many.length() instanceof Length.Count(String name, var _)
                && name.equals(count.field.name());
    }
}
