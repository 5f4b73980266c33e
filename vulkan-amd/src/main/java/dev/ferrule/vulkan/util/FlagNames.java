package dev.ferrule.vulkan.util;

import java.util.StringJoiner;

/** Spells a mask of flags for {@link VulkanNames}. */
final class FlagNames {
    private FlagNames() {}

    /** A mask that has a name of its own gets it. Bits with no name are gathered in one hexadecimal number. */
    static String spell(long mask, long[] values, String... names) {
        StringJoiner spelling = new StringJoiner(" | ").setEmptyValue("0");
        long unnamed = mask;
        for (int i = 0; i < values.length; i++) {
            if (values[i] == mask) {
                return names[i];
            }
            if (Long.bitCount(values[i]) == 1 && (mask & values[i]) != 0) {
                spelling.add(names[i]);
                unnamed &= ~values[i];
            }
        }
        if (unnamed != 0) {
            spelling.add("0x" + Long.toHexString(unnamed));
        }
        return spelling.toString();
    }
}
