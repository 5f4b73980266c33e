package dev.ferrule.migrate;

import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A class that both libraries have, and whose objects can cross as a second object over the same address. */
record Twin(String lwjglName, Kind kind) {
    enum Kind {
        STRUCT,
        BUFFER,
        HANDLE
    }

    private static final Set<String> HANDLES =
            Set.of("VkInstance", "VkPhysicalDevice", "VkDevice", "VkQueue", "VkCommandBuffer");

    static Optional<Twin> of(@Nullable TypeMirror type, Catalog catalog) {
        TypeElement element = Catalog.classOf(type);
        if (element == null || !catalog.moves(type) || element.getModifiers().contains(Modifier.ABSTRACT)) {
            return Optional.empty();
        }
        String name = element.toString();
        if (catalog.isA(type, Catalog.LWJGL + ".system.Struct")) {
            return Optional.of(new Twin(name, Kind.STRUCT));
        }
        if (catalog.isA(type, Catalog.LWJGL + ".system.CustomBuffer")) {
            return Optional.of(new Twin(name, Kind.BUFFER));
        }
        return HANDLES.contains(element.getSimpleName().toString())
                ? Optional.of(new Twin(name, Kind.HANDLE))
                : Optional.empty();
    }
}
