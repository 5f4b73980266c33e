package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;

/** Works out where a struct has pointers that can have links: a bit for each eight bytes, and the last for all the rest. */
public record PointerMasks(StructPlanner planner) {
    /** The mask covers the layouts of both platforms. */
    public long of(Decl.Struct struct) {
        return at(struct, 0, false) | at(struct, 0, true);
    }

    public long of(Item item) {
        return item instanceof Item.Struct(Type.Struct struct)
                ? of(struct.decl())
                : item.equals(new Item.Scalar(Primitive.POINTER)) ? 1 : 0;
    }

    private long at(Decl.Struct struct, long start, boolean windows) {
        long mask = 0;
        for (Member member : planner.of(struct).members()) {
            long offset = start + (windows ? member.windows() : member.linux()).offset();
            mask |= switch (member.shape()) {
                case Shape.ByValue(Type.Struct nested) -> at(nested.decl(), offset, windows);
                case Shape.Embedded array -> array(array, offset, windows);
                case Shape.Address _ -> member.has(Attr.CHAIN) ? bit(offset) : 0;
                default -> member.isPointer() ? bit(offset) : 0;
            };
        }
        return mask;
    }

    private long array(Shape.Embedded array, long start, boolean windows) {
        long mask = 0;
        for (long i = 0; i < array.capacity() && of(array.item()) != 0; i++) {
            if (array.item() instanceof Item.Struct(Type.Struct each)) {
                StructPlan plan = planner.of(each.decl());
                mask |= at(each.decl(), start + i * (windows ? plan.windows() : plan.linux()).size(), windows);
            } else {
                mask |= bit(start + i * Long.BYTES);
            }
        }
        return mask;
    }

    private static long bit(long offset) {
        return 1L << Math.min(offset / Long.BYTES, Long.SIZE - 1);
    }
}
