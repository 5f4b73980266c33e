package dev.ferrule.generator.plan;

import dev.ferrule.generator.layout.Layout;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Field;

/** A struct member that has accessors. */
public record Member(Layout.Slot linux, Layout.Slot windows, Shape shape, Access access) {
    /** Who may write it. */
    public enum Access {
        READ,
        /** A count that the setter of its pointer fills in. */
        DERIVED,
        /** It has setters, but no place in {@code set(…)}. */
        WRITE_ALONE,
        WRITE
    }

    public Field field() {
        return linux.field();
    }

    public boolean has(Attr attr) {
        return field().has(attr);
    }

    public String javaName() {
        return JavaNames.accessor(linux.path());
    }

    public boolean hasSetter() {
        return access == Access.WRITE || access == Access.WRITE_ALONE;
    }

    public boolean isPointer() {
        return switch (shape) {
            case Shape.Address _, Shape.Handle _, Shape.Callback _, Shape.One _, Shape.Many _ -> true;
            case Shape.Nothing _, Shape.Scalar _, Shape.ByValue _, Shape.Embedded _ -> false;
        };
    }

    /** Whether NULL is a value that the getter can give and the setter takes. */
    public boolean isNullable() {
        return isOptional() || (isCounted() && !has(Attr.REQUIRED));
    }

    /** Whether a call takes NULL here, whatever the count. */
    public boolean isOptional() {
        return has(Attr.NULLABLE) || mayBeIgnored();
    }

    /** Whether a call may never look at it. */
    public boolean mayBeIgnored() {
        return has(Attr.IGNORED) || linux.overlaps();
    }

    private boolean isCounted() {
        return shape instanceof Shape.Many many && many.length() instanceof Length.Count;
    }
}
