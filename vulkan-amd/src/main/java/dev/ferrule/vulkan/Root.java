package dev.ferrule.vulkan;

import dev.ferrule.internal.memory.Domain;
import dev.ferrule.internal.memory.HandleTable;
import dev.ferrule.internal.memory.Resource;

/** What is known of one instance or device, and shared by all Java objects that wrap it. */
final class Root {
    static final String INSTANCE = "VkInstance";
    static final String DEVICE = "VkDevice";

    final Resource resource;
    final Domain domain = new Domain();
    final QuickCommands quick;

    /** Whether any descriptor set layout of the device has had immutable samplers. */
    volatile boolean immutableSamplers;

    private Root(Resource resource, String kind, QuickCommands quick) {
        this.resource = resource;
        this.quick = quick;
        resource.detail = this;
        resource.keep("", new End(domain, kind.equals(DEVICE) ? "vkDestroyDevice" : "vkDestroyInstance"));
    }

    /** Not a lambda, whose first use costs a program milliseconds. */
    private record End(Domain domain, String function) implements Runnable {
        @Override
        public void run() {
            HandleTable.end(domain, function);
        }
    }

    /** Notes one that Ferrule has just created. */
    static synchronized Root created(String kind, long handle, QuickCommands quick) {
        return new Root(HandleTable.known(kind, Domain.PROCESS, handle), kind, quick);
    }

    /** The root of a handle. If another library created it, that one can make objects in it too. */
    static synchronized Root of(String kind, long handle) {
        Resource resource = HandleTable.known(kind, Domain.PROCESS, handle);
        if (resource.detail instanceof Root root) {
            return root;
        }
        Root foreign = new Root(resource, kind, QuickCommands.NEVER);
        foreign.domain.share();
        return foreign;
    }

    /** The owner for a dispatchable handle of this root. One whose creation was not seen dies with the root. */
    Resource child(String kind, long handle) {
        if (resource.isReleased()) {
            throw resource.death("Cannot make a " + kind + " of this device or instance: it ");
        }
        if (handle == 0) {
            return resource; // the constructor refuses it
        }
        Resource child = HandleTable.find(kind, domain, handle);
        if (child == null) {
            HandleTable.check(kind, domain, handle, "handle");
            child = HandleTable.known(kind, domain, handle);
            child.setParent(resource);
        }
        return child;
    }
}
