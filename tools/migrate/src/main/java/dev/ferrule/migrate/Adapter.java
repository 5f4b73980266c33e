package dev.ferrule.migrate;

import java.util.Map;
import java.util.Optional;

/** A method of {@code LwjglTwins} that lets an object of LWJGL stand as one of Ferrule's general types. */
record Adapter(String method) {
    private static final Map<String, String> METHODS = Map.of(
            Catalog.LWJGL + ".system.NativeResource", "asResource",
            Catalog.LWJGL + ".system.Pointer", "asPointer");

    static Optional<Adapter> of(String className) {
        return Optional.ofNullable(METHODS.get(className)).map(Adapter::new);
    }
}
