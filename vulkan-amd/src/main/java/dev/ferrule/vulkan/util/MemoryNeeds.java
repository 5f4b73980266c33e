package dev.ferrule.vulkan.util;

/** What one buffer or image requires of its memory. */
record MemoryNeeds(long size, long alignment, int typeBits, Kind kind, Sharing sharing, boolean isProtected) {
    /**
     * Resources of different kinds never share a block. That keeps linear and tiled ones {@code bufferImageGranularity}
     * apart with no padding, and makes only that memory addressable which has to be.
     */
    enum Kind {
        LINEAR,
        ADDRESSABLE,
        TILED
    }

    /** Whether the resource should have a {@code VkDeviceMemory} to itself. */
    enum Sharing {
        SHARED,
        PREFERS_OWN,
        REQUIRES_OWN
    }
}
