package dev.ferrule.generator.layout;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Element;
import dev.ferrule.generator.model.Field;
import dev.ferrule.generator.resolve.Api;
import dev.ferrule.generator.resolve.Primitive;
import dev.ferrule.generator.resolve.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Computes and remembers the layouts of one API's types on one ABI. */
public final class Layouts {
    private static final int MAX_NESTING = 64;

    private final Api api;
    private final Abi abi;
    private final Map<String, Layout> known = new HashMap<>();
    private final Set<String> underWay = new HashSet<>();

    public Layouts(Api api, Abi abi) {
        this.api = api;
        this.abi = abi;
    }

    public Layout of(Decl.Struct struct) {
        Layout layout = known.get(struct.name());
        if (layout == null) {
            if (underWay.size() >= MAX_NESTING || !underWay.add(struct.name())) {
                throw struct.error("it contains itself, or is nested more than " + MAX_NESTING + " deep.");
            }
            try {
                layout = compound(struct.union(), struct.members(), struct);
            } finally {
                underWay.remove(struct.name());
            }
            known.put(struct.name(), layout);
        }
        return layout;
    }

    public Layout of(Type type, Element user) {
        return switch (type) {
            case Type.Scalar scalar -> scalar(scalar.primitive());
            case Type.Reference _, Type.Handle _, Type.Callback _, Type.Pointer _ -> scalar(Primitive.POINTER);
            case Type.Struct struct -> of(struct.decl());
            case Type.Inline inline -> compound(inline.union(), inline.members(), user);
            case Type.Array array -> {
                Layout element = of(array.element(), user);
                yield new Layout(bytes((long) element.size() * array.length(), user), element.alignment(), List.of());
            }
            case Type.Nothing _, Type.Opaque _ -> throw user.error("its type has no size. Use a pointer to it.");
        };
    }

    private Layout scalar(Primitive primitive) {
        return new Layout(abi.sizeOf(primitive), abi.sizeOf(primitive), List.of());
    }

    private Layout compound(boolean union, List<Field> members, Element owner) {
        Packer packer = new Packer(abi, union);
        List<Layout.Slot> slots = new ArrayList<>();
        for (Field member : members) {
            Type type = api.resolve(member.type(), member);
            Layout layout = of(type, member);
            long bit = member.has(Attr.BITS)
                    ? packer.addBits(layout.size(), width(member, type), !member.isAnonymous())
                    : packer.add(layout.size(), layout.alignment());
            int shift = member.has(Attr.BITS) ? (int) (bit % ((long) layout.size() * Byte.SIZE)) : 0;
            int offset = bytes((bit - shift) / Byte.SIZE, member);
            String name = member.get(Attr.NAME).orElse(member.name());
            if (!member.isAnonymous()) {
                slots.add(new Layout.Slot(name, member, offset, shift, union));
            }
            for (Layout.Slot inner : type instanceof Type.Inline ? layout.slots() : List.<Layout.Slot>of()) {
                String path = member.isAnonymous() ? inner.path() : name + "_" + inner.path();
                slots.add(new Layout.Slot(
                        path, inner.field(), offset + inner.offset(), inner.shift(), union || inner.overlaps()));
            }
        }
        return new Layout(bytes(packer.size(), owner), packer.alignment(), List.copyOf(slots));
    }

    private int width(Field member, Type type) {
        long width = api.constants().integer(member.get(Attr.BITS).orElseThrow(), member);
        if (!(type instanceof Type.Scalar(Primitive primitive, var _)) || !primitive.isInteger()) {
            throw member.error("a bit field needs an integer type.");
        }
        if (width < (member.isAnonymous() ? 0 : 1) || width > (long) abi.sizeOf(primitive) * Byte.SIZE) {
            throw member.error("its type has no room for a field of " + width + " bits.");
        }
        return (int) width;
    }

    private static int bytes(long size, Element user) {
        if (size > Integer.MAX_VALUE) {
            throw user.error("a struct must be smaller than 2 GiB.");
        }
        return (int) size;
    }
}
