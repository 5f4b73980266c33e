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

    static String copyAndFactories(String self, boolean hasPointers, long pointers) {
        return Template.fill(
                """
                /** Copies every byte of another struct into this one. */
                public ${self} set(${self} src) {
                    Members.copy(src, this, 0, SIZEOF, ${pointers});
                    return this;
                }

                /** Allocates ${one}, which the caller frees. */
                public static ${self} malloc() {
                    return Views.${onHeap}(new ${self}(UNPLACED, null), SIZEOF);
                }

                /** Allocates a zeroed struct, which the caller frees. */
                public static ${self} calloc() {
                    return Views.zeroedOnHeap(new ${self}(UNPLACED, null), SIZEOF);
                }

                /** Allocates a zeroed struct, which the garbage collector frees. */
                public static ${self} create() {
                    return Views.collected(new ${self}(UNPLACED, null), SIZEOF);
                }

                /** A view of the struct at an address. Its lifetime is checked only if C has lent or mapped it. */
                public static ${self} create(long address) {
                    return Views.atAddress(new ${self}(address, null), address, SIZEOF);
                }

                /** As {@link #create(long)}, but null for NULL. */
                public static @Nullable ${self} createSafe(long address) {
                    return address == 0L ? null : create(address);
                }

                /** Allocates ${many}, which the caller frees. */
                public static Buffer malloc(int capacity) {
                    return Views.${onHeap}(new Buffer(UNPLACED, capacity), (long) capacity * SIZEOF);
                }

                /** Allocates zeroed structs, which the caller frees. */
                public static Buffer calloc(int capacity) {
                    return Views.zeroedOnHeap(new Buffer(UNPLACED, capacity), (long) capacity * SIZEOF);
                }

                /** Allocates zeroed structs, which the garbage collector frees. */
                public static Buffer create(int capacity) {
                    return Views.collected(new Buffer(UNPLACED, capacity), (long) capacity * SIZEOF);
                }

                /** A view of the structs at an address. Their lifetime is checked only if C has lent or mapped them. */
                public static Buffer create(long address, int capacity) {
                    return Views.atAddress(new Buffer(address, capacity), address, (long) capacity * SIZEOF);
                }

                /** As {@link #create(long, int)}, but null for NULL. */
                public static @Nullable Buffer createSafe(long address, int capacity) {
                    return address == 0L ? null : create(address, capacity);
                }

                /** Allocates ${one}, which dies when the stack's frame is popped. */
                public static ${self} malloc(MemoryStack stack) {
                    return Views.${onStack}(new ${self}(UNPLACED, null), SIZEOF, ALIGNOF, stack);
                }

                /** Allocates a zeroed struct, which dies when the stack's frame is popped. */
                public static ${self} calloc(MemoryStack stack) {
                    return Views.zeroedOnStack(new ${self}(UNPLACED, null), SIZEOF, ALIGNOF, stack);
                }

                /** Allocates ${many}, which die when the stack's frame is popped. */
                public static Buffer malloc(int capacity, MemoryStack stack) {
                    return Views.${onStack}(new Buffer(UNPLACED, capacity), (long) capacity * SIZEOF, ALIGNOF, stack);
                }

                /** Allocates zeroed structs, which die when the stack's frame is popped. */
                public static Buffer calloc(int capacity, MemoryStack stack) {
                    return Views.zeroedOnStack(new Buffer(UNPLACED, capacity), (long) capacity * SIZEOF, ALIGNOF, stack);
                }

                /** Allocates a zeroed struct, which dies with the arena. */
                public static ${self} calloc(Arena arena) {
                    return Views.inArena(new ${self}(UNPLACED, null), SIZEOF, ALIGNOF, arena);
                }

                /** Allocates zeroed structs, which die with the arena. */
                public static Buffer calloc(int capacity, Arena arena) {
                    return Views.inArena(new Buffer(UNPLACED, capacity), (long) capacity * SIZEOF, ALIGNOF, arena);
                }
                """,
                Map.of(
                        "self", self,
                        "pointers", mask(pointers),
                        "onHeap", hasPointers ? "zeroedOnHeap" : "onHeap",
                        "onStack", hasPointers ? "zeroedOnStack" : "onStack",
                        "one",
                                hasPointers
                                        ? "a struct, zeroed so that it holds no garbage pointer"
                                        : "an uninitialized struct",
                        "many",
                                hasPointers
                                        ? "structs, zeroed so that they hold no garbage pointer"
                                        : "uninitialized structs"));
    }

    static String bufferBasics(String self, boolean alias) {
        String fromContainer = alias ? "container" : "container, container.remaining() / SIZEOF";
        return Template.fill("""
                private static final ${self} ELEMENT = new ${self}(UNPLACED, null);

                /** A view of the container's remaining bytes, with a position of its own. It keeps the container reachable. */
                public Buffer(ByteBuffer container) {
                    super(${fromContainer});
                }

                /** A view of the structs at an address. Their lifetime is checked only if C has lent or mapped them. */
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

    static String mask(long pointers) {
        return "0x" + Long.toHexString(pointers) + "L";
    }

    /** What the JIT needs a type profile of its own for. An alias inherits these, and so they go by the factory. */
    static String elementAccess(String self) {
        return Template.fill("""
            @Override
            public int sizeof() {
                return SIZEOF;
            }

            @Override
            public ${self} get(int index) {
                return Elements.at(this, index, SIZEOF, getElementFactory().create(UNPLACED, null));
            }
            """, Map.of("self", self));
    }

    /** The same for loops, at the price of one more class. */
    static String loops(String self) {
        return Template.fill("""
            @Override
            public Buffer put(int index, ${self} value) {
                get(index).set(value);
                return this;
            }

            @Override
            public Iterator<${self}> iterator() {
                return new Elements<>(this) {
                    @Override
                    public ${self} next() {
                        return next(Buffer.this, SIZEOF, getElementFactory().create(UNPLACED, null));
                    }
                };
            }

            @Override
            public void forEach(Consumer<? super ${self}> action) {
                for (${self} element : this) {
                    action.accept(element);
                }
            }
            """, Map.of("self", self));
    }

    static String current(String self) {
        return Template.fill("""
            private ${self} current$() {
                return Members.nested(this, 0, new ${self}(UNPLACED, null));
            }
            """, Map.of("self", self));
    }

    /** For a struct whose address a callback returns. */
    static String exposingAddress() {
        return """
            @Override
            public long address() {
                return Invocation.expose(this, super.address());
            }
            """;
    }
}
