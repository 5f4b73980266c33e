package dev.ferrule.generator.layout;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Field;
import java.util.List;
import java.util.Locale;

/** A type's size and alignment on one ABI. For a struct, the slots list its named members at every inline depth. */
public record Layout(int size, int alignment, List<Slot> slots) {
    /**
     * Where a member lies.
     *
     * @param path its name, after those of the inline structs around it, as in {@code pcie_bus}
     * @param offset in bytes; for a bit field, that of the integer of its type that holds it
     * @param shift for a bit field, its lowest bit in that integer
     * @param overlaps whether it is in a union, at any inline depth
     */
    public record Slot(String path, Field field, int offset, int shift, boolean overlaps) {
        public boolean isBitField() {
            return field.has(Attr.BITS);
        }

        /** The name of the constant that holds the offset. */
        public String constant() {
            return path.toUpperCase(Locale.ROOT);
        }
    }
}
