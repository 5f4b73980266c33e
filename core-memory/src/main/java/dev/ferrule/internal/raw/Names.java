package dev.ferrule.internal.raw;

import java.nio.Buffer;

/** Names for messages. */
public final class Names {
    private Names() {}

    /** A class as users write it: {@code VkExtent2D.Buffer}, or {@code IntBuffer} for any of its implementations. */
    public static String of(Class<?> type) {
        Class<?> known = type;
        while (Buffer.class.isAssignableFrom(known) && known.getSuperclass() != Buffer.class) {
            known = known.getSuperclass();
        }
        String name = known.getName();
        return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
    }
}
