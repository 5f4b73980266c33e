package dev.ferrule.generator.plan;

import java.util.Set;
import javax.lang.model.SourceVersion;

/** Keeps C's names clear of Java's. */
public final class JavaNames {
    /** What a struct or its buffer inherits and an accessor would clash with. */
    private static final Set<String> INHERITED = Set.of(
            "address",
            "address0",
            "capacity",
            "clear",
            "clone",
            "close",
            "compact",
            "create",
            "duplicate",
            "finalize",
            "flip",
            "free",
            "get",
            "hashCode",
            "iterator",
            "limit",
            "mark",
            "notify",
            "position",
            "remaining",
            "reset",
            "rewind",
            "self",
            "sizeof",
            "slice",
            "spliterator",
            "stream",
            "toString",
            "wait");

    /** Classes that generated bodies call, which a variable of the same name would hide. */
    private static final Set<String> CLASSES = Set.of(
            "Abi",
            "Args",
            "Byte",
            "Checks",
            "Downcall",
            "Integer",
            "Math",
            "Nio",
            "Pointer",
            "Raw",
            "Scratch",
            "Short");

    private JavaNames() {}

    public static String variable(String name) {
        return SourceVersion.isKeyword(name) || CLASSES.contains(name) ? name + "$" : name;
    }

    static String accessor(String name) {
        return INHERITED.contains(name) || SourceVersion.isKeyword(name) ? name + "$" : name;
    }
}
