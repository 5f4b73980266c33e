package dev.ferrule.generator.emit;

import java.util.Map;

/** The members that every struct class and its buffer have, whatever the C type holds. */
final class StructTemplates {
    private StructTemplates() {}

    static String constructors(String self, boolean alias) {
        String fromContainer =
                alias ? "container" : "MemoryUtil.memAddress(container), __checkContainer(container, SIZEOF)";
        return Template.fill("""
                /** For subclasses. The container, if there is one, is kept reachable. */
                protected ${self}(long address, @Nullable ByteBuffer container) {
                    super(address, container);
                }

                /** A view of the container's bytes from its position on, which keeps the container reachable. */
                public ${self}(ByteBuffer container) {
                    super(${fromContainer});
                }

                @Override
                protected ${self} create(long address, @Nullable ByteBuffer container) {
                    return new ${self}(address, container);
                }
                """, Map.of("self", self, "fromContainer", fromContainer));
    }

    static String sizeof() {
        return """
                @Override
                public int sizeof() {
                    return SIZEOF;
                }
                """;
    }

    static String copyAndFactories(String self) {
        return Template.fill("""
                /** Copies every byte of another struct into this one. */
                public ${self} set(${self} src) {
                    VIEWS.copy(src, this);
                    return this;
                }

                /** Allocates an uninitialized struct, which the caller frees. */
                public static ${self} malloc() {
                    return VIEWS.malloc(new ${self}(UNPLACED, null), SIZEOF);
                }

                /** Allocates a zeroed struct, which the caller frees. */
                public static ${self} calloc() {
                    return VIEWS.calloc(new ${self}(UNPLACED, null), SIZEOF);
                }

                /** Allocates a zeroed struct, which the garbage collector frees. */
                public static ${self} create() {
                    return VIEWS.collected(new ${self}(UNPLACED, null), SIZEOF);
                }

                /** A view of the struct at an address. Its lifetime is not checked. */
                public static ${self} create(long address) {
                    return new ${self}(address, null);
                }

                /** As {@link #create(long)}, but null for NULL. */
                public static @Nullable ${self} createSafe(long address) {
                    return address == 0L ? null : new ${self}(address, null);
                }

                /** Allocates uninitialized structs, which the caller frees. */
                public static Buffer malloc(int capacity) {
                    return VIEWS.mallocArray(new Buffer(UNPLACED, capacity), SIZEOF);
                }

                /** Allocates zeroed structs, which the caller frees. */
                public static Buffer calloc(int capacity) {
                    return VIEWS.callocArray(new Buffer(UNPLACED, capacity), SIZEOF);
                }

                /** Allocates zeroed structs, which the garbage collector frees. */
                public static Buffer create(int capacity) {
                    return VIEWS.collectedArray(new Buffer(UNPLACED, capacity), SIZEOF);
                }

                /** A view of the structs at an address. Their lifetime is not checked. */
                public static Buffer create(long address, int capacity) {
                    return new Buffer(address, capacity);
                }

                /** As {@link #create(long, int)}, but null for NULL. */
                public static @Nullable Buffer createSafe(long address, int capacity) {
                    return address == 0L ? null : new Buffer(address, capacity);
                }

                /** Allocates an uninitialized struct, which dies when the stack's frame is popped. */
                public static ${self} malloc(MemoryStack stack) {
                    return VIEWS.malloc(new ${self}(UNPLACED, null), SIZEOF, ALIGNOF, stack);
                }

                /** Allocates a zeroed struct, which dies when the stack's frame is popped. */
                public static ${self} calloc(MemoryStack stack) {
                    return VIEWS.calloc(new ${self}(UNPLACED, null), SIZEOF, ALIGNOF, stack);
                }

                /** Allocates uninitialized structs, which die when the stack's frame is popped. */
                public static Buffer malloc(int capacity, MemoryStack stack) {
                    return VIEWS.mallocArray(new Buffer(UNPLACED, capacity), SIZEOF, ALIGNOF, stack);
                }

                /** Allocates zeroed structs, which die when the stack's frame is popped. */
                public static Buffer calloc(int capacity, MemoryStack stack) {
                    return VIEWS.callocArray(new Buffer(UNPLACED, capacity), SIZEOF, ALIGNOF, stack);
                }

                /** Allocates a zeroed struct, which dies with the arena. */
                public static ${self} calloc(Arena arena) {
                    return VIEWS.calloc(new ${self}(UNPLACED, null), SIZEOF, ALIGNOF, arena);
                }

                /** Allocates zeroed structs, which die with the arena. */
                public static Buffer calloc(int capacity, Arena arena) {
                    return VIEWS.callocArray(new Buffer(UNPLACED, capacity), SIZEOF, ALIGNOF, arena);
                }
                """, Map.of("self", self));
    }

    static String bufferBasics(String self, boolean alias) {
        String fromContainer = alias ? "container" : "container, container.remaining() / SIZEOF";
        return Template.fill("""
                private static final ${self} ELEMENT = new ${self}(UNPLACED, null);

                /** A view of the container's remaining bytes, with a position of its own. It keeps the container reachable. */
                public Buffer(ByteBuffer container) {
                    super(${fromContainer});
                }

                /** A view of the structs at an address. Their lifetime is not checked. */
                public Buffer(long address, int cap) {
                    super(address, null, -1, 0, cap, cap);
                }

                Buffer(long address, @Nullable ByteBuffer container, int mark, int pos, int lim, int cap) {
                    super(address, container, mark, pos, lim, cap);
                }

                @Override
                protected Buffer self() {
                    return this;
                }

                @Override
                protected Buffer create(long address, @Nullable ByteBuffer container, int mark, int pos, int lim, int cap) {
                    return new Buffer(address, container, mark, pos, lim, cap);
                }

                @Override
                protected ${self} getElementFactory() {
                    return ELEMENT;
                }
                """, Map.of("self", self, "fromContainer", fromContainer));
    }
}
