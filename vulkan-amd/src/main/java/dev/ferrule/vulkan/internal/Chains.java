package dev.ferrule.vulkan.internal;

import dev.ferrule.vulkan.VkBaseInStructure;

/** Searches {@code pNext} chains. Nothing here checks a chain, so search only one that a call has just accepted. */
public final class Chains {
    private Chains() {}

    /** Gives the address of the first struct of a type, from the one at {@code first} on, or 0. */
    public static long find(long first, int sType) {
        for (var link = VkBaseInStructure.createSafe(first); link != null; link = link.pNext()) {
            if (link.sType() == sType) {
                return link.address();
            }
        }
        return 0;
    }
}
