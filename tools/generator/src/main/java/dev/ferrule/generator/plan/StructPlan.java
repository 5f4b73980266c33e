package dev.ferrule.generator.plan;

import dev.ferrule.generator.layout.Layout;
import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.ClassName;
import java.util.List;
import java.util.Optional;

/** A struct's layouts and accessors. */
public record StructPlan(Decl.Struct decl, ClassName javaClass, Layout linux, Layout windows, List<Member> members) {
    public Optional<Member> member(String cName) {
        return members.stream()
                .filter(member -> member.field().name().equals(cName))
                .findFirst();
    }

    public Optional<Member> chain() {
        return members.stream().filter(member -> member.has(Attr.CHAIN)).findFirst();
    }

    /** The first member of a struct in a chain, whose one value tells the struct's type. */
    public Optional<Member> tag() {
        return chain().map(_ -> members.getFirst()).filter(first -> first.has(Attr.DEFAULT));
    }

    /** The member that counts a pointer's items. */
    public Optional<Member> countOf(Member pointer) {
        return pointer.shape() instanceof Shape.Many many && many.length() instanceof Length.Count(String name, var _)
                ? member(name)
                : Optional.empty();
    }

    /** The count that a pointer's setter fills in: one that no other pointer shares. */
    public Optional<Member> countFilledBy(Member pointer) {
        Optional<Member> count = countOf(pointer);
        return count.filter(_ ->
                members.stream().filter(other -> countOf(other).equals(count)).count() == 1);
    }
}
