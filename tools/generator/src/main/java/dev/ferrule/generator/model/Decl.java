package dev.ferrule.generator.model;

import java.util.List;

/** A top-level declaration. */
public sealed interface Decl extends Element {
    /** The Java package, and settings for the whole binding. */
    record JavaPackage(String name, Attributes attributes) implements Decl {}

    /** A class of constants and functions. */
    record JavaClass(String name, Attributes attributes) implements Decl {}

    record Typedef(String name, CType type, Attributes attributes) implements Decl {}

    /** A type that is only ever pointed to. */
    record Opaque(String name, Attributes attributes) implements Decl {}

    /** A pointer that a hand-written Java class wraps. */
    record Handle(String name, Attributes attributes) implements Decl {}

    /** The value is a number, a quoted string or another constant's name. */
    record Constant(String name, CType type, String value, Attributes attributes) implements Decl {}

    record Enumeration(String name, CType type, List<Enumerator> enumerators, Attributes attributes) implements Decl {
        public Enumeration {
            enumerators = List.copyOf(enumerators);
        }
    }

    record Enumerator(String name, String value, Attributes attributes) {}

    record Struct(String name, boolean union, List<Field> members, Attributes attributes) implements Decl {
        public Struct {
            members = List.copyOf(members);
        }
    }

    /** Another name for a struct, which becomes a subclass. */
    record Alias(String name, String target, Attributes attributes) implements Decl {}

    /** A function pointer type. */
    record Callback(String name, CType result, List<Field> parameters, Attributes attributes) implements Decl {
        public Callback {
            parameters = List.copyOf(parameters);
        }
    }

    record Function(String name, CType result, List<Field> parameters, Attributes attributes) implements Decl {
        public Function {
            parameters = List.copyOf(parameters);
        }
    }

    /** A class with a field for each flag and for the address of each function. */
    record Capabilities(String name, List<Flag> flags, Attributes attributes) implements Decl {
        public Capabilities {
            flags = List.copyOf(flags);
        }
    }

    /** A version or extension, and the functions that it brings. */
    record Flag(String name, List<String> functions) {
        public Flag {
            functions = List.copyOf(functions);
        }
    }
}
