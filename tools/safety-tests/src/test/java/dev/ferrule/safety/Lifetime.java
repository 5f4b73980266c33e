package dev.ferrule.safety;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memCalloc;
import static dev.ferrule.system.MemoryUtil.memFree;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.NativeResource;
import dev.ferrule.vulkan.VkApplicationInfo;
import dev.ferrule.vulkan.VkInstanceCreateInfo;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Allocates structs of any type in one of the kinds of memory that can die, and then ends them all. */
final class Lifetime implements AutoCloseable {
    enum Kind {
        HEAP("freed"),
        STACK("popped"),
        ARENA("Arena"),
        HEAP_CONTAINER("freed"),
        STACK_CONTAINER("popped"),
        ARENA_CONTAINER("Arena");

        /** The word by which a message names the cause of death. */
        final String cause;

        Kind(String cause) {
            this.cause = cause;
        }
    }

    private final Kind kind;
    private final MemoryStack stack = stackPush();
    private final Arena arena = Arena.ofConfined();
    private final List<Runnable> frees = new ArrayList<>();

    Lifetime(Kind kind) {
        this.kind = kind;
    }

    /** Returns what was made in memory that has since died. */
    static <T> T ended(Kind kind, Function<Lifetime, T> make) {
        try (Lifetime lifetime = new Lifetime(kind)) {
            return make.apply(lifetime);
        }
    }

    <T extends NativeResource> T allocate(
            Supplier<T> onHeap,
            Function<MemoryStack, T> onStack,
            Function<Arena, T> inArena,
            Function<ByteBuffer, T> over) {
        return switch (kind) {
            case HEAP -> {
                T view = onHeap.get();
                frees.add(view::free);
                yield view;
            }
            case STACK -> onStack.apply(stack);
            case ARENA -> inArena.apply(arena);
            case HEAP_CONTAINER, STACK_CONTAINER, ARENA_CONTAINER -> over.apply(bytes(1024));
        };
    }

    /** Zeroed, and so also an empty C string. */
    ByteBuffer bytes(int size) {
        return switch (kind) {
            case HEAP, HEAP_CONTAINER -> {
                ByteBuffer bytes = memCalloc(size);
                frees.add(() -> memFree(bytes));
                yield bytes;
            }
            case STACK, STACK_CONTAINER -> stack.calloc(size);
            case ARENA, ARENA_CONTAINER -> arena.allocate(size, Long.BYTES).asByteBuffer();
        };
    }

    VkApplicationInfo application() {
        return allocate(
                        VkApplicationInfo::calloc,
                        VkApplicationInfo::calloc,
                        VkApplicationInfo::calloc,
                        VkApplicationInfo::new)
                .sType$Default();
    }

    VkInstanceCreateInfo instanceInfo() {
        return allocate(
                        VkInstanceCreateInfo::calloc,
                        VkInstanceCreateInfo::calloc,
                        VkInstanceCreateInfo::calloc,
                        VkInstanceCreateInfo::new)
                .sType$Default();
    }

    @Override
    public void close() {
        frees.forEach(Runnable::run);
        arena.close();
        stack.pop();
    }
}
