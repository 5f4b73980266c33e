package dev.ferrule.generator.resolve;

import dev.ferrule.generator.model.Attr;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.DescriptionException;
import dev.ferrule.generator.model.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One binding's declarations, with look-up by name. */
public final class Api {
    private static final int MAX_TYPEDEF_DEPTH = 64;

    private final List<Decl> declarations;
    private final List<Decl.JavaPackage> packages;
    private final Map<String, Decl> types = new HashMap<>();
    private final Constants constants;

    public Api(List<Decl> declarations) {
        this.declarations = List.copyOf(declarations);
        packages = all(Decl.JavaPackage.class);
        if (packages.isEmpty()) {
            throw new DescriptionException("The description has no \"package\" line. Add one to a .rules file.");
        }
        constants = new Constants(declarations);
        for (Decl decl : declarations) {
            switch (decl) {
                case Decl.Typedef _, Decl.Opaque _, Decl.Handle _, Decl.Enumeration _ -> types.put(decl.name(), decl);
                case Decl.Struct _, Decl.Alias _, Decl.Callback _ -> types.put(decl.name(), decl);
                case Decl.JavaPackage _, Decl.JavaClass _, Decl.Constant _, Decl.Function _, Decl.Capabilities _ -> {}
            }
        }
    }

    /** The declarations of one kind that are not skipped. */
    public <T extends Decl> List<T> all(Class<T> kind) {
        return declarations.stream()
                .filter(decl -> kind.isInstance(decl) && !decl.has(Attr.SKIP))
                .map(kind::cast)
                .toList();
    }

    public boolean isSkippedClass(String name) {
        return declarations.stream()
                .anyMatch(decl -> decl instanceof Decl.JavaClass && decl.name().equals(name) && decl.has(Attr.SKIP));
    }

    public Constants constants() {
        return constants;
    }

    /** An attribute of any {@code package} line. */
    public Optional<String> setting(Attr attr) {
        return packages.stream().flatMap(line -> line.get(attr).stream()).findFirst();
    }

    /** A class is in its own {@code @package}, or its file's, or else the first one declared. */
    public ClassName className(Decl decl) {
        String file = decl.attributes().origin().file();
        String packageName = decl.get(Attr.PACKAGE)
                .orElseGet(() -> packages.stream()
                        .filter(line -> line.attributes().origin().file().equals(file))
                        .findFirst()
                        .orElse(packages.getFirst())
                        .name());
        return new ClassName(packageName, decl.get(Attr.CLASS).orElse(decl.name()));
    }

    /** Whether a typedef that the type is spelled through has the attribute. */
    public boolean typedefHas(CType type, Attr attr) {
        return typedefChain(type).stream().anyMatch(decl -> decl instanceof Decl.Typedef && decl.has(attr));
    }

    /** The kind of handle that a member, parameter or result is, if it is tracked. */
    public Optional<HandleKind> handleKind(Element element, CType type) {
        if (element.has(Attr.UNTRACKED) && !(element instanceof Decl.Function)) {
            return Optional.empty();
        }
        Optional<String> chosen = element.get(Attr.TRACKED).filter(name -> !name.isEmpty());
        if (chosen.isPresent()) {
            return Optional.of(trackedAmong(typedefChain(CType.named(chosen.get())))
                    .orElseThrow(() -> element.error(chosen.get() + " is no @tracked type.")));
        }
        List<Decl> named = typedefChain(type);
        return trackedAmong(named.stream().filter(decl -> !isPointee(decl)).toList())
                .or(() -> pointee(type)
                        .flatMap(target -> trackedAmong(typedefChain(target).stream()
                                .filter(Api::isPointee)
                                .toList())));
    }

    /** The kind of handle that a pointer points to, if it is tracked. */
    public Optional<HandleKind> elementKind(Element element, CType type) {
        return pointee(type).flatMap(target -> handleKind(element, target));
    }

    /** Whether a pointer to it is the handle, and not the type itself. */
    private static boolean isPointee(Decl decl) {
        return decl instanceof Decl.Opaque || decl instanceof Decl.Struct;
    }

    private static Optional<HandleKind> trackedAmong(List<Decl> candidates) {
        return candidates.stream()
                .filter(decl -> decl.has(Attr.TRACKED))
                .findFirst()
                .map(decl -> new HandleKind(decl.name(), decl.get(Attr.DOMAIN)));
    }

    private Optional<CType> pointee(CType type) {
        List<Decl> named = typedefChain(type);
        CType plain = !named.isEmpty() && named.getLast() instanceof Decl.Typedef last ? last.type() : type;
        return plain instanceof CType.Pointer pointer ? Optional.of(pointer.target()) : Optional.empty();
    }

    /** The declarations that a type is spelled through, outermost first. */
    private List<Decl> typedefChain(CType type) {
        List<Decl> chain = new ArrayList<>();
        CType current = type;
        while (chain.size() < MAX_TYPEDEF_DEPTH && current instanceof CType.Named named) {
            Decl decl = types.get(named.name());
            if (decl != null) {
                chain.add(decl);
            }
            if (!(decl instanceof Decl.Typedef typedef)) {
                break;
            }
            current = typedef.type();
        }
        return chain;
    }

    public Type.Struct struct(String name, Element user) {
        if (resolve(CType.named(name), user) instanceof Type.Struct struct) {
            return struct;
        }
        throw user.error(name + " is not a struct.");
    }

    public Type resolve(CType type, Element user) {
        return resolve(type, user, 0);
    }

    private Type resolve(CType type, Element user, int depth) {
        if (depth > MAX_TYPEDEF_DEPTH) {
            throw user.error(type.spelling() + " is defined in terms of itself.");
        }
        return switch (type) {
            case CType.Named named -> BuiltIns.find(named.name()).orElseGet(() -> declared(named.name(), user, depth));
            case CType.Inline inline -> new Type.Inline(inline.union(), inline.members());
            case CType.Pointer(CType target, var _) ->
                new Type.Pointer(resolve(target, user, depth + 1), isConst(target));
            case CType.Array array -> array(array, resolve(array.element(), user, depth + 1), user);
        };
    }

    private Type array(CType.Array array, Type element, Element user) {
        long length = constants.integer(array.length(), user);
        long inner = element instanceof Type.Array rows ? rows.length() : 1;
        if (length < 1 || length > Integer.MAX_VALUE / inner) {
            throw user.error("an array needs from 1 to " + Integer.MAX_VALUE + " elements.");
        }
        Type flat = element instanceof Type.Array rows ? rows.element() : element;
        return new Type.Array(flat, (int) (length * inner), isConst(array));
    }

    private static boolean isConst(CType type) {
        return switch (type) {
            case CType.Named named -> named.constant();
            case CType.Pointer pointer -> pointer.constant();
            case CType.Array array -> isConst(array.element());
            case CType.Inline _ -> false;
        };
    }

    private Type declared(String name, Element user, int depth) {
        Decl decl = types.get(name);
        if (decl == null) {
            throw user.error("the type " + name + " is not declared.");
        }
        return switch (decl) {
            case Decl.Typedef typedef -> {
                Type target = resolve(typedef.type(), typedef, depth + 1);
                boolean untyped = target instanceof Type.Pointer(Type to, var _)
                        && (to instanceof Type.Nothing || to instanceof Type.Opaque);
                yield untyped ? new Type.Reference() : target;
            }
            case Decl.Enumeration enumeration -> resolve(enumeration.type(), enumeration, depth + 1);
            case Decl.Handle _ -> new Type.Handle(className(decl));
            case Decl.Callback _ -> decl.has(Attr.SKIP) ? new Type.Reference() : new Type.Callback(className(decl));
            case Decl.Struct struct ->
                decl.has(Attr.SKIP) ? new Type.Opaque() : new Type.Struct(className(decl), struct);
            case Decl.Alias alias -> {
                Type target = resolve(CType.named(alias.target()), alias, depth + 1);
                yield target instanceof Type.Struct struct && !decl.has(Attr.SKIP)
                        ? new Type.Struct(className(decl), struct.decl())
                        : target;
            }
            default -> new Type.Opaque();
        };
    }
}
