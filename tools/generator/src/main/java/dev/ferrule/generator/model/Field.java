package dev.ferrule.generator.model;

/** A struct's member or a function's parameter. */
public record Field(String name, CType type, Attributes attributes) implements Element {
    /** The name of an anonymous struct, union or bit field. */
    public static final String ANONYMOUS = "_";

    public boolean isAnonymous() {
        return name.equals(ANONYMOUS);
    }
}
