package dev.ferrule.vulkan.util;

/** Who reads and writes a resource, which decides the type of memory that a {@link MemoryAllocator} gives it. */
public enum MemoryUse {
    /** Only the device: textures, attachments and meshes. It gets the device's own memory, while that lasts. */
    DEVICE_ONLY,

    /** Java writes and the device reads: staging buffers and uniforms. Reading it from Java may be slow. */
    UPLOAD,

    /** The device writes and Java reads: results and screenshots. It gets memory that the CPU caches, if there is any. */
    READ_BACK
}
