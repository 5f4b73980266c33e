package dev.ferrule.vulkan;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.Resource;
import dev.ferrule.internal.memory.Views;
import dev.ferrule.system.Pointer;
import org.jspecify.annotations.Nullable;

/** A handle that is a Java object. It dies with the {@link Resource} that owns it. */
abstract class Dispatchable extends Pointer.Default {
    /** The device or instance that it is, or belongs to. */
    final Root root;

    final Resource resource;

    /** The root's, kept here to save each call a load. */
    final Domain domain;

    Dispatchable(long handle, Root root, Resource resource) {
        super(handle);
        this.root = root;
        this.resource = resource;
        this.domain = root.domain;
        var _ = Views.ownedBy(this, handle, resource);
    }

    /** Wraps an instance or a device. */
    Dispatchable(long handle, Root root) {
        this(handle, root, root.resource);
    }

    /** Where the handles that a call takes are looked up. The call itself refuses null, with a better message. */
    static Domain domainOf(@Nullable Dispatchable first) {
        return first == null ? Domain.PROCESS : first.domain;
    }
}
