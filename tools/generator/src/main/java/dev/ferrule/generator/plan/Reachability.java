package dev.ferrule.generator.plan;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which members of which structs a call must check. */
public final class Reachability {
    private final Api api;
    private final StructPlanner planner;
    private final Map<String, List<Member>> checked = new HashMap<>();
    private @Nullable Set<String> inArrays;

    public Reachability(Api api, StructPlanner planner) {
        this.api = api;
        this.planner = planner;
    }

    /** Whether the struct gets a {@code check} method. */
    public boolean isChecked(Decl.Struct struct) {
        return planner.of(struct).chain().isPresent() || hasChecksBeyondChain(struct);
    }

    public boolean hasChecksBeyondChain(Decl.Struct struct) {
        return struct.has(Attr.CHECK) || !checkedMembers(struct).isEmpty();
    }

    /** The members that a call reads and that can be at fault, other than the chain. */
    public List<Member> checkedMembers(Decl.Struct struct) {
        List<Member> members = checked.get(struct.name());
        if (members == null) {
            members = planner.of(struct).members().stream()
                    .filter(this::isChecked)
                    .toList();
            checked.put(struct.name(), members);
        }
        return members;
    }

    private boolean isChecked(Member member) {
        if (member.has(Attr.CHAIN) || member.has(Attr.UNKNOWABLE)) {
            return false;
        }
        if (!member.mayBeIgnored() || member.has(Attr.WHEN)) {
            return canBeAtFault(member);
        }
        if (member.has(Attr.IGNORED) && (canBeAtFault(member) || (member.isPointer() && member.hasSetter()))) {
            throw member.field()
                    .error("it is @ignored, so nothing would check it. Say with @when when a call reads it, or with"
                            + " @unknowable why that cannot be told.");
        }
        return false;
    }

    private boolean canBeAtFault(Member member) {
        return switch (member.shape()) {
            case Shape.ByValue(Type.Struct nested) -> isChecked(nested.decl());
            case Shape.Embedded array ->
                array.item() instanceof Item.Struct(Type.Struct each) && isChecked(each.decl());
            case Shape.Scalar _, Shape.Address _ ->
                member.hasSetter()
                        && (isRequired(member)
                                || api.handleKind(member.field(), member.field().type())
                                        .isPresent());
            default -> member.hasSetter();
        };
    }

    /** Whether a call that reads the member refuses NULL, unless the member's count is zero. */
    public boolean isRequired(Member member) {
        boolean optional = member.has(Attr.OPTIONAL) || (member.has(Attr.NULLABLE) && !member.has(Attr.WHEN));
        return !optional
                && switch (member.shape()) {
                    case Shape.Scalar _, Shape.Address _ ->
                        member.has(Attr.REQUIRED)
                                || api.typedefHas(member.field().type(), Attr.REQUIRED);
                    default -> true;
                };
    }

    /** Whether garbage in the struct could lead C astray, so that even {@code malloc} zeroes it. */
    public boolean hasPointers(Decl.Struct struct) {
        return planner.of(struct).members().stream().anyMatch(member -> switch (member.shape()) {
            case Shape.ByValue(Type.Struct nested) -> hasPointers(nested.decl());
            case Shape.Embedded array ->
                array.item() instanceof Item.Struct(Type.Struct each)
                        ? hasPointers(each.decl())
                        : array.item().equals(new Item.Scalar(Primitive.POINTER));
            default -> member.isPointer() || isRequired(member);
        });
    }

    /** Whether the API has an array of the struct anywhere. */
    public boolean isInArrays(Decl.Struct struct) {
        if (inArrays == null) {
            inArrays = Stream.concat(
                            api.all(Decl.Struct.class).stream().flatMap(decl -> decl.members().stream()),
                            api.all(Decl.Function.class).stream().flatMap(decl -> decl.parameters().stream()))
                    .filter(field -> field.has(Attr.LEN) && field.type() instanceof CType.Pointer(CType.Named _, var _))
                    .map(field -> ((CType.Named) ((CType.Pointer) field.type()).target()).name())
                    .collect(Collectors.toSet());
        }
        return inArrays.contains(struct.name());
    }

    /** Whether a walk from one struct can come to another. One that comes back is not followed, as it might never end. */
    public boolean leadsTo(Decl.Struct from, Decl.Struct to) {
        return leadsTo(from, to, new HashSet<>());
    }

    private boolean leadsTo(Decl.Struct from, Decl.Struct to, Set<String> visited) {
        return from.name().equals(to.name())
                || (visited.add(from.name())
                        && checkedMembers(from).stream()
                                .flatMap(member -> member.shape().structReached().stream())
                                .anyMatch(next -> leadsTo(next.decl(), to, visited)));
    }
}
