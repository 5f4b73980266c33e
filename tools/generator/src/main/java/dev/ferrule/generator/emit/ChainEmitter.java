package dev.ferrule.generator.emit;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.plan.Reachability;
import dev.ferrule.generator.plan.StructPlan;
import dev.ferrule.generator.plan.StructPlanner;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.ClassName;
import dev.ferrule.generator.resolve.Primitive;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Prints the class that knows a binding's chain tags. */
record ChainEmitter(Api api, StructPlanner planner, Reachability reachability, StructChecks checks) {
    static final String INSTANCE = "Chains.INSTANCE";

    private static final String CLASS = """
        static final Chains INSTANCE = new Chains();

        private Chains() {
            super(${tagName}, ${nextName});
        }

        @Override
        protected void checkMembers(int tag, Owner holder, long struct, int mode, Domain domain) {
            switch (tag) {
        ${cases}        default -> {}
            }
        }
        """;

    /** The value that a struct's first member must have in a chain. */
    static Optional<String> tag(Api api, StructPlan struct) {
        return struct.tag()
                .map(member -> Literals.constantOrJava(
                        member.field().get(Attr.DEFAULT).orElseThrow(), Primitive.INT, api, member.field()));
    }

    void print(Sources sources) {
        List<StructPlan> tagged = api.all(Decl.Struct.class).stream()
                .map(planner::of)
                .filter(struct -> struct.tag().isPresent())
                .toList();
        if (tagged.isEmpty()) {
            return;
        }
        StructPlan first = tagged.getFirst();
        String packageName = first.javaClass().packageName();
        StructChecks.Site site = new StructChecks.Site("holder", "struct", "mode", "domain");
        StringBuilder cases = new StringBuilder();
        for (StructPlan struct : tagged) {
            Decl.Struct decl = struct.decl();
            if (struct.chain().orElseThrow().linux().offset() != Long.BYTES) {
                throw decl.error("a struct in a chain starts with its tag, and then the @chain member.");
            }
            if (decl.has(Attr.EXTENDS) && reachability.hasChecksBeyondChain(decl)) {
                cases.append("        case " + tag(api, struct).orElseThrow() + " -> "
                        + checks.call(decl, site, packageName).orElseThrow() + "\n");
            }
        }
        Map<String, ?> holes = Map.of(
                "tagName", Template.quote(first.tag().orElseThrow().javaName()),
                "nextName", Template.quote(first.chain().orElseThrow().javaName()),
                "cases", cases);
        sources.add(
                new ClassName(packageName, "Chains"),
                "/** Finds the check of a chained struct from its tag. */\nfinal class Chains extends Chain",
                List.of(Template.fill(CLASS, holes)));
    }
}
