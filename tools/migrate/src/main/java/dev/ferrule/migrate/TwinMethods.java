package dev.ferrule.migrate;

import java.util.Map;

/** The source of the methods in {@code LwjglTwins}. A program gets only those that it calls. */
final class TwinMethods {
    /** A method, or a group that goes together, and a piece of text that shows that a class has it. */
    record Method(String marker, String source) {}

    /** Makes the checks of a call through Ferrule, which LWJGL's module will not. */
    private static final String CHECKED_ADDRESS = "dev.ferrule.system.MemoryUtil.memCheckedAddress";

    private static final String STRUCT = """
                public static ${to} ${method}(${from} struct) {
                    return struct == null ? null : ${to}.create(${address});
                }
            """;

    private static final String BUFFER = """
                public static ${to} ${method}(${from} buffer) {
                    if (buffer == null) {
                        return null;
                    }${check}
                    return ${factory}.create(buffer.address0(), buffer.capacity())
                            .limit(buffer.limit())
                            .position(buffer.position());
                }
            """;

    private static final String ON_STACK = """
                /** Puts one of LWJGL's structs on Ferrule's stack. */
                public static <T> T ${method}(
                        java.util.function.Function<java.nio.ByteBuffer, T> view,
                        int sizeof,
                        dev.ferrule.system.MemoryStack stack) {
                    return ${method}(view, sizeof, 1, stack);
                }

                /** Puts an array of LWJGL's structs on Ferrule's stack. */
                public static <T> T ${method}(
                        java.util.function.Function<java.nio.ByteBuffer, T> view,
                        int sizeof,
                        int count,
                        dev.ferrule.system.MemoryStack stack) {
                    return view.apply(stack.${method}(16, Math.multiplyExact(count, sizeof)));
                }
            """;

    private TwinMethods() {}

    static Method toLwjgl(Twin twin) {
        return twin.kind() == Twin.Kind.HANDLE
                ? new Method("toLwjgl(dev.ferrule.vulkan.VkInstance ", Templates.load("handle-twins"))
                : convert(twin, "toLwjgl", Catalog.ferruleName(twin.lwjglName()), twin.lwjglName());
    }

    static Method toFerrule(Twin twin) {
        return convert(twin, "toFerrule", twin.lwjglName(), Catalog.ferruleName(twin.lwjglName()));
    }

    static Method adapt(Adapter adapter) {
        return new Method(" " + adapter.method() + "(", Templates.load(adapter.method()));
    }

    static Method onStack(String allocator) {
        return new Method("<T> T " + allocator + "(", Templates.fill(ON_STACK, Map.of("method", allocator)));
    }

    private static Method convert(Twin twin, String method, String from, String to) {
        boolean leavesFerrule = to.equals(twin.lwjglName());
        String source = Templates.fill(
                twin.kind() == Twin.Kind.STRUCT ? STRUCT : BUFFER,
                Map.of(
                        "method",
                        method,
                        "from",
                        from,
                        "to",
                        to,
                        "factory",
                        to.replaceFirst("\\.Buffer$", ""),
                        "address",
                        leavesFerrule ? CHECKED_ADDRESS + "(struct)" : "struct.address()",
                        "check",
                        leavesFerrule && to.endsWith(".Buffer") ? "\n        " + CHECKED_ADDRESS + "(buffer);" : ""));
        return new Method(method + "(" + from + " ", source);
    }
}
