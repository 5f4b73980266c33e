package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.plan.Length;
import dev.ferrule.generator.plan.Member;
import dev.ferrule.generator.plan.Reachability;
import dev.ferrule.generator.plan.Shape;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.plan.StructPlanner;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Prints the {@code check} methods, which walk what a call can reach through a struct. */
final class StructChecks {
    private static final String PARAMETERS = "(Owner holder, long struct, int mode, Domain domain)";
    private static final String FOREIGN = "ForeignChecks";

    /** A place where a walk goes on: the owner of some memory, its address, the walk's mode and the handles' domain. */
    record Site(String owner, String address, String mode, String domain) {
        Site at(String otherOwner, String otherAddress) {
            return new Site(otherOwner, otherAddress, mode, domain);
        }
    }

    private final Api api;
    private final StructPlanner planner;
    private final Reachability reachability;

    /** A check is not public, so a package that leads to another's struct needs a copy. */
    private final Map<String, Map<String, String>> copiesByPackage = new TreeMap<>();

    private final ArgumentChecks arguments = new ArgumentChecks();

    StructChecks(Api api, StructPlanner planner, Reachability reachability) {
        this.api = api;
        this.planner = planner;
        this.reachability = reachability;
    }

    /** The struct's own method, or nothing if it needs none. */
    String method(Decl.Struct decl) {
        return reachability.isChecked(decl)
                ? print("check", decl, api.className(decl).packageName())
                : "";
    }

    /** The statement that checks one struct, from code in the given package. */
    Optional<String> call(Decl.Struct decl, Site site, String from) {
        if (!reachability.isChecked(decl)) {
            return Optional.empty();
        }
        ClassName name = api.className(decl);
        String method = name + ".check";
        if (!name.packageName().equals(from)) {
            method = FOREIGN + ".check" + name;
            Map<String, String> copies = copiesByPackage.computeIfAbsent(from, _ -> new TreeMap<>());
            if (copies.putIfAbsent(decl.name(), "") == null) {
                copies.put(decl.name(), print("check" + name, decl, from));
            }
        }
        return Optional.of(method + "(" + String.join(", ", site.owner, site.address, site.mode, site.domain) + ");");
    }

    /** Adds the classes that calls have asked for, once all have been printed. */
    void addClasses(Sources sources) {
        arguments.print(sources);
        copiesByPackage.forEach((packageName, copies) -> sources.add(
                new ClassName(packageName, FOREIGN),
                "/** Checks the structs of other packages that this one leads to. */\nfinal class " + FOREIGN,
                List.copyOf(copies.values())));
    }

    private String print(String name, Decl.Struct decl, String from) {
        StructPlan struct = planner.of(decl);
        List<String> body = new ArrayList<>();
        decl.get(Attr.CONTEXT).ifPresent(bits -> body.add("mode |= " + formula(bits, struct, from) + ";"));
        struct.chain().ifPresent(_ -> body.add(chain(struct)));
        reachability.checkedMembers(decl).forEach(member -> body.add(new MemberCheck(struct, member, from).print()));
        decl.get(Attr.CHECK).ifPresent(body::add);
        return "/** Refuses what a call may not read, here and in all that this leads to. */\n"
                + Template.block("static void " + name + PARAMETERS, String.join("\n", body));
    }

    /** Turns a rule, which may name constants and the struct's members, into Java. */
    private String formula(String rule, StructPlan struct, String from) {
        return Sizes.formula(rule, api, name -> struct.member(name).map(member -> value(struct, member, from)));
    }

    private static String value(StructPlan struct, Member member, String from) {
        return member.isPointer()
                ? word(struct, member, from)
                : Sizes.widened(qualifier(struct, from) + "n" + member.javaName() + "(struct)", member.shape());
    }

    /** Reads a pointer or a handle. With the offset apart, all members share one test of the address. */
    private static String word(StructPlan struct, Member member, String from) {
        return "Raw.getLong(struct, " + offset(struct, member, from) + ")";
    }

    private static String offset(StructPlan struct, Member member, String from) {
        return qualifier(struct, from) + member.linux().constant();
    }

    private static String qualifier(StructPlan struct, String from) {
        return struct.javaClass().packageName().equals(from) ? "" : struct.javaClass() + ".";
    }

    private String chain(StructPlan struct) {
        String type = Template.quote(struct.javaClass().simpleName());
        return ChainEmitter.tag(api, struct)
                .map(tag -> ChainEmitter.INSTANCE + ".check(holder, struct, " + tag + ", mode, domain, " + type + ");")
                .orElse(ChainEmitter.INSTANCE + ".checkRest(holder, struct, mode, domain, " + type + ");");
    }

    /** The same as {@link #contents}, for a function's argument. */
    List<String> argument(Field field, Shape shape, Site site, String count, String label, String from) {
        Optional<Decl.Struct> struct = shape.structReached().map(Type.Struct::decl);
        if (struct.isEmpty() || (shape instanceof Shape.Many many && many.holdsPointers())) {
            return contents(field, shape, site, Optional.of(count), true, label, from);
        }
        if (shape instanceof Shape.ByValue
                && reachability.checkedMembers(struct.get()).isEmpty()) {
            // With no pointer to follow, its check is cheaper than a call.
            return call(struct.get(), site, from).stream().toList();
        }
        String structs = shape instanceof Shape.Many ? count : "1";
        return call(struct.get(), ArgumentChecks.ELEMENT, from)
                .map(check -> arguments.call(api.className(struct.get()), check, site, structs, from))
                .stream()
                .toList();
    }

    /**
     * The statements that check what lies at the end of a pointer other than NULL.
     *
     * @param count how many items there are, if that is known
     * @param follow whether to go on into structs
     */
    private List<String> contents(
            Field field, Shape shape, Site site, Optional<String> count, boolean follow, String label, String from) {
        Optional<Decl.Struct> struct = shape.structReached().filter(_ -> follow).map(Type.Struct::decl);
        if (!(shape instanceof Shape.Many || shape instanceof Shape.Embedded)) {
            return struct.flatMap(decl -> call(decl, site, from)).stream().toList();
        }
        List<String> checks = new ArrayList<>();
        if (count.isEmpty()) {
            return checks;
        }
        String range = site.address + ", " + count.get() + ", " + label + ");";
        if (field.has(Attr.FULL)) {
            checks.add("Reach.full(" + range);
        }
        Site each;
        if (shape instanceof Shape.Many many && many.holdsPointers()) {
            boolean texts = many.holdsTexts() && !field.has(Attr.LENGTHS);
            checks.add((texts ? "Reach.texts(" : "Reach.elements(") + site.owner + ", " + range);
            each = site.at(
                    "Reach.element(" + site.owner + ", " + site.address + ", i, " + label + ")",
                    "Raw.getLong(" + site.address + " + i * Long.BYTES)");
            struct.flatMap(decl -> call(decl, each, from))
                    .map(call -> Template.block("if (" + each.address + " != 0L)", call))
                    .ifPresent(call -> checks.add(loop(count.get(), call)));
        } else if (struct.isPresent()) {
            each = site.at(site.owner, site.address + " + i * " + api.className(struct.get()) + ".SIZEOF");
            call(struct.get(), each, from).ifPresent(call -> checks.add(loop(count.get(), call)));
        }
        return checks;
    }

    private static String loop(String count, String body) {
        return Template.block("for (long i = 0; i < " + count + "; i++)", body);
    }

    /** The mode with the bits that a {@code @context} rule adds. */
    static String withContext(String mode, Optional<String> context) {
        return context.map(bits -> mode + " | (" + bits + ")").orElse(mode);
    }

    /** The part of a {@code check} method for one member. */
    private final class MemberCheck {
        private final StructPlan struct;
        private final Member member;
        private final String from;
        private final String label;
        private final String slot;
        private final String value;
        private final boolean required;

        MemberCheck(StructPlan struct, Member member, String from) {
            this.struct = struct;
            this.member = member;
            this.from = from;
            label = Template.quote(struct.javaClass() + "." + member.linux().path());
            slot = "struct + " + offset(struct, member, from);
            value = word(struct, member, from);
            required = reachability.isRequired(member);
        }

        String print() {
            String check = switch (member.shape()) {
                case Shape.Scalar _, Shape.Address _ -> handle();
                case Shape.ByValue _ -> inside("holder", slot, Optional.empty());
                case Shape.Embedded array -> inside("holder", slot, Optional.of(embeddedCount(array)));
                case Shape.Many many -> array(many);
                default -> pointer("0L", Optional.empty());
            };
            return member.field()
                    .get(Attr.WHEN)
                    .filter(condition -> !condition.isEmpty())
                    .map(condition -> Template.block("if (" + formula(condition) + ")", check))
                    .orElse(check);
        }

        private String formula(String rule) {
            return StructChecks.this.formula(rule, struct, from);
        }

        private String handle() {
            List<String> checks = new ArrayList<>();
            if (required) {
                checks.add(Template.block("if (" + value + " == 0L)", missing()));
            }
            api.handleKind(member.field(), member.field().type())
                    .ifPresent(kind -> checks.add(whenInput("HandleTable.check(" + OwnershipCode.table(kind, "domain")
                            + ", " + value + ", " + label + ");")));
            return String.join("\n", checks);
        }

        private static String whenInput(String check) {
            return Template.block("if ((mode & Reach.OUTPUT) == 0)", check);
        }

        private String missing() {
            return "Reach.missing(mode, " + label + ");";
        }

        private String embeddedCount(Shape.Embedded array) {
            return array.length() instanceof Length.Count(String count, var _)
                    ? "Math.min(" + formula(count) + ", " + array.capacity() + ")"
                    : String.valueOf(array.capacity());
        }

        private String array(Shape.Many many) {
            if (!(many.length() instanceof Length.Sized length)) {
                // One whose length only the caller knows may be empty.
                return pointer("0L", Optional.empty());
            }
            String amount = member.linux().path() + "$count";
            String bytes = length.inBytes() || many.item().isOneByte()
                    ? amount
                    : "Reach.bytes(" + amount + ", " + many.item().size() + ")";
            String counted = "long " + amount + " = " + formula(length.rule()) + ";\n"
                    + Template.block(
                            "if (" + amount + " != 0L)",
                            pointer(bytes, Optional.of(Sizes.itemsWithin(amount, many.item(), length.inBytes()))));
            return member.isNullable()
                    ? counted
                    : counted + Template.block(" else if (" + value + " == 0L)", missing());
        }

        private String pointer(String bytes, Optional<String> count) {
            String address = member.linux().path() + "$address";
            String owner = member.linux().path() + "$owner";
            String deeper = inside(owner, address, count);
            if (deeper.isEmpty()) {
                return required
                        ? "Reach.required(holder, " + slot + ", " + bytes + ", mode, " + label + ");"
                        : "Reach.optional(holder, " + slot + ", " + bytes + ", " + label + ");";
            }
            String target = "Owner " + owner + " = Reach.target(holder, " + slot + ", " + address + ", " + bytes + ", "
                    + label + ");\n";
            return "long " + address + " = " + value + ";\n"
                    + Template.block("if (" + address + " != 0L)", target + deeper)
                    + (required ? Template.block(" else", missing()) : "");
        }

        private String inside(String owner, String address, Optional<String> count) {
            Shape shape = member.shape();
            String mode = withContext(
                    shape.isWritten() ? "Reach.inner(mode) | Reach.OUTPUT" : "Reach.inner(mode)",
                    member.field().get(Attr.CONTEXT).map(this::formula));
            boolean follow = shape.structReached()
                    .filter(target -> !reachability.leadsTo(target.decl(), struct.decl()))
                    .isPresent();
            List<String> checks = new ArrayList<>(contents(
                    member.field(), shape, new Site(owner, address, mode, "domain"), count, follow, label, from));
            if (count.isPresent() && !shape.isWritten()) {
                api.elementKind(member.field(), member.field().type())
                        .ifPresent(kind -> checks.add(whenInput("Reach.handles(" + OwnershipCode.table(kind, "domain")
                                + ", " + address + ", " + count.get() + ", " + label + ");")));
            }
            return String.join("\n", checks);
        }
    }
}
