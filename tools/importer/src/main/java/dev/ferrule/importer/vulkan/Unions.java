package dev.ferrule.importer.vulkan;

import static java.util.stream.Collectors.joining;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.importer.xml.XmlElement;
import java.util.List;

/** Turns the registry's selectors into the conditions under which a call reads each member of a union. */
record Unions(Registry registry) {
    /** As many as a check's mode has room for. */
    private static final int MOST_ARMS = 15;

    /** Adds the rules of a union's member, or of the member that holds the union. */
    Attributes withConditions(XmlElement member, List<XmlElement> siblings, Attributes rules) {
        int arm = arms(siblings).indexOf(member) + 1;
        if (arm > MOST_ARMS) {
            throw member.unknown("more than " + MOST_ARMS + " alternatives");
        }
        if (arm > 0) {
            return rules.with(Attr.WHEN, "Reach.isArm(mode, " + arm + ")")
                    .withIf(Fields.isOptional(member), Attr.OPTIONAL);
        }
        if (member.attribute("selector").isEmpty()) {
            return rules;
        }
        List<XmlElement> arms = arms(Registry.applicable(registry.baseType(member), "member"));
        StringBuilder choice = new StringBuilder();
        for (int i = 0; i < arms.size(); i++) {
            String selected = arms.get(i).list("selection").stream()
                    .map(value -> member.required("selector") + " == " + value)
                    .collect(joining(" || "));
            choice.append(selected + " ? " + (i + 1) + " : ");
        }
        return arms.isEmpty() ? rules : rules.with(Attr.WHEN).with(Attr.CONTEXT, "Reach.arm(" + choice + "0)");
    }

    /** The members that a selector chooses among, less the plain numbers. */
    private List<XmlElement> arms(List<XmlElement> members) {
        return members.stream()
                .filter(member -> member.attribute("selection").isPresent())
                .filter(member -> Fields.declared(member).type() instanceof CType.Pointer
                        || Types.isStruct(registry.baseType(member)))
                .toList();
    }
}
