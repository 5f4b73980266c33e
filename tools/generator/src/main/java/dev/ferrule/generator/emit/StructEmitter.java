package dev.ferrule.generator.emit;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.layout.Layout;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.PointerMasks;
import dev.ferrule.generator.plan.Reachability;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.plan.StructPlanner;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Prints the class of a struct, union or alias, with its buffer. */
record StructEmitter(Api api, StructPlanner planner, Reachability reachability, StructChecks checks, Sources sources) {
    private static final String OWNERSHIP =
            "An instance is a view of native memory. Each factory method says who frees that memory.";
    private static final Set<String> TAKEN = Set.of("SIZEOF", "ALIGNOF", "UNPLACED", "ELEMENT");

    void struct(Decl.Struct decl) {
        StructPlan struct = planner.of(decl);
        String self = struct.javaClass().simpleName();
        StructMembers members = new StructMembers(api, planner, struct, planner.extendersOf(decl));
        String doc = "The C type {@code " + decl.name() + "}. " + OWNERSHIP + Docs.link(api, decl, decl.name()) + "\n\n"
                + Docs.declaration(decl);
        // That lint compares every pair of overloads, which for a long chain takes seconds.
        String quick = planner.extendersOf(decl).isEmpty() ? "" : "@SuppressWarnings(\"overloads\")\n";
        sources.add(
                struct.javaClass(),
                Docs.comment(doc) + quick + "public class " + self + " extends Struct<" + self
                        + "> implements NativeResource",
                List.of(
                        layout(struct),
                        Template.block("static", Descriptor.registration(api, struct, masks().of(decl))),
                        StructTemplates.constructors(self, false),
                        StructTemplates.sizeof(),
                        print(withSetAll(members).map(accessor -> accessor.inStruct(self))),
                        isReturnedByCallbacks(decl) ? StructTemplates.exposingAddress() : "",
                        StructTemplates.copyAndFactories(self, reachability.hasPointers(decl), masks().of(decl)),
                        print(members.statics.stream()),
                        validate(struct),
                        checks.method(decl),
                        buffer(
                                self,
                                "StructBuffer<" + self + ", Buffer> implements NativeResource",
                                bufferBasics(decl, self, members),
                                members.accessors.stream().map(Accessor::inBuffer))));
    }

    void alias(Decl.Alias decl) {
        Type.Struct target = api.struct(decl.target(), decl);
        ClassName javaClass = api.className(decl);
        String self = javaClass.simpleName();
        StructMembers members = new StructMembers(api, planner, planner.of(target.decl()), List.of());
        String doc = "Another name for {@link " + target.javaClass() + "}." + Docs.link(api, decl, decl.name());
        sources.add(
                javaClass,
                Docs.comment(doc) + "public class " + self + " extends " + target.javaClass(),
                List.of(
                        StructTemplates.constructors(self, true),
                        print(withSetAll(members).flatMap(accessor -> accessor.inAlias(self).stream())),
                        StructTemplates.copyAndFactories(
                                self, reachability.hasPointers(target.decl()), masks().of(target.decl())),
                        buffer(
                                self,
                                target.javaClass() + ".Buffer",
                                StructTemplates.bufferBasics(self, true),
                                members.accessors.stream().flatMap(accessor -> accessor.inAlias("Buffer").stream()))));
    }

    private PointerMasks masks() {
        return new PointerMasks(planner);
    }

    private boolean isReturnedByCallbacks(Decl.Struct decl) {
        return api.all(Decl.Callback.class).stream()
                .anyMatch(callback -> callback.get(Attr.RETURNS).equals(Optional.of(decl.name())));
    }

    private String bufferBasics(Decl.Struct decl, String self, StructMembers members) {
        List<String> parts = new ArrayList<>(
                List.of(StructTemplates.bufferBasics(self, false), StructTemplates.elementAccess(self)));
        // Most structs only ever extend a chain, and each iterator adds to the jar.
        if (!decl.has(Attr.EXTENDS) || reachability.isInArrays(decl)) {
            parts.add(StructTemplates.loops(self));
        }
        if (members.accessors.stream().anyMatch(Accessor::needsCurrent)) {
            parts.add(StructTemplates.current(self));
        }
        return String.join("\n", parts);
    }

    private static Stream<Accessor> withSetAll(StructMembers members) {
        return Stream.concat(members.accessors.stream(), members.setAll().stream());
    }

    private static String layout(StructPlan struct) {
        Layout linux = struct.linux();
        Layout windows = struct.windows();
        StringBuilder out = new StringBuilder()
                .append(constant("The size in bytes.", "SIZEOF", linux.size(), windows.size()))
                .append(constant("The alignment in bytes.", "ALIGNOF", linux.alignment(), windows.alignment()));
        Set<String> taken = new HashSet<>(TAKEN);
        for (int i = 0; i < linux.slots().size(); i++) {
            Layout.Slot slot = linux.slots().get(i);
            if (slot.isBitField()) {
                continue;
            }
            if (!taken.add(slot.constant())) {
                throw slot.field().error("the name " + slot.constant() + " is taken. Give it another with @name.");
            }
            String doc = "The offset of {@code " + slot.path() + "}.";
            out.append(constant(
                    doc, slot.constant(), slot.offset(), windows.slots().get(i).offset()));
        }
        return out.toString();
    }

    private static String constant(String doc, String name, int linux, int windows) {
        return Docs.comment(doc) + "public static final int " + name + " = " + Literals.perAbi(linux, windows) + ";\n";
    }

    /** Each struct that users store pointers in has one, so that a call to it survives a change of the rules. */
    private String validate(StructPlan struct) {
        Decl.Struct decl = struct.decl();
        if (!reachability.hasChecksBeyondChain(decl)
                && struct.members().stream().noneMatch(m -> m.isPointer() && m.hasSetter() && !m.has(Attr.CHAIN))) {
            return "";
        }
        String doc =
                "Throws if a required pointer is NULL or a tag is wrong, in the struct at an address or in one that it leads to.";
        StructChecks.Site site = new StructChecks.Site("Unowned.INSTANCE", "struct", "Reach.INPUT", "Domain.PROCESS");
        String body = checks.call(decl, site, struct.javaClass().packageName())
                .orElse("// Each of its pointers may be NULL.");
        List<Variable> address = List.of(Variable.of("long", "struct"));
        return new Method(doc, Method.Kind.STATIC, Variable.of("void", "validate"), address, body).print();
    }

    private static String buffer(String self, String parent, String basics, Stream<Method> accessors) {
        return Docs.comment("An array of {@link " + self + "}. Its accessors act on the element at its position.")
                + Template.block(
                        "public static class Buffer extends " + parent, (basics + "\n" + print(accessors)).strip());
    }

    private static String print(Stream<Method> methods) {
        return methods.map(Method::print).collect(joining("\n"));
    }
}
