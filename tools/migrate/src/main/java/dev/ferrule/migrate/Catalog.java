package dev.ferrule.migrate;

import com.sun.source.util.TreePath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Knows, for one analysed program, which classes move: those of LWJGL that Ferrule's jars have too. */
final class Catalog {
    static final String LWJGL = "org.lwjgl";
    static final String FERRULE = "dev.ferrule";
    static final String MEMORY_STACK = LWJGL + ".system.MemoryStack";
    static final String MEMORY_UTIL = LWJGL + ".system.MemoryUtil";
    static final String GLFW_VULKAN = LWJGL + ".glfw.GLFWVulkan";

    private final Elements elements;
    private final Types types;
    private final Map<String, Optional<TypeElement>> classes = new HashMap<>();
    private final Map<Element, Unit> sources = new HashMap<>();
    private final Set<Unit> migrated = new HashSet<>();

    Catalog(Program program) {
        elements = program.task().getElements();
        types = program.task().getTypes();
        for (Unit unit : program.units()) {
            for (var declaration : unit.tree().getTypeDecls()) {
                Element type = unit.element(new TreePath(new TreePath(unit.tree()), declaration));
                if (type != null) {
                    sources.put(type, unit);
                }
            }
            if (unit.namesFerrule()) {
                migrated.add(unit);
            }
        }
    }

    static boolean isLwjgl(String name) {
        return name.equals(LWJGL) || name.startsWith(LWJGL + ".");
    }

    static String ferruleName(String lwjglName) {
        return FERRULE + lwjglName.substring(LWJGL.length());
    }

    /** Returns the class that declares a member. */
    static Element owner(Element member) {
        return Objects.requireNonNull(member.getEnclosingElement());
    }

    static String ownerName(Element member) {
        return owner(member).toString();
    }

    /** Returns the class of a declared type that javac could resolve. */
    static @Nullable TypeElement classOf(@Nullable TypeMirror type) {
        return type instanceof DeclaredType declared && type.getKind() == TypeKind.DECLARED
                ? (TypeElement) declared.asElement()
                : null;
    }

    Optional<TypeElement> find(String className) {
        return classes.computeIfAbsent(className, name -> Optional.ofNullable(elements.getTypeElement(name)));
    }

    /** Tells whether a file names Ferrule already. Any LWJGL names in it are then there on purpose. */
    boolean isMigrated(Unit unit) {
        return migrated.contains(unit);
    }

    /** Returns the user's file that declares an element, or null if it comes from a library. */
    @Nullable
    Unit sourceOf(Element element) {
        Element outer = element;
        while (outer != null && !sources.containsKey(outer)) {
            outer = outer.getEnclosingElement();
        }
        return sources.get(outer);
    }

    boolean moves(String className) {
        return isLwjgl(className)
                && find(ferruleName(className))
                        .filter(type -> type.getModifiers().contains(Modifier.PUBLIC)
                                || type.getModifiers().contains(Modifier.PROTECTED))
                        .isPresent()
                && find(className).map(this::sourceOf).isEmpty();
    }

    boolean moves(@Nullable TypeMirror type) {
        TypeElement element = classOf(type);
        return element != null && moves(element.toString());
    }

    /** Tells whether a class's members keep LWJGL's types in their signatures. */
    boolean keepsLwjglTypes(Element type) {
        Unit source = sourceOf(type);
        return source == null ? !moves(type.toString()) && !type.toString().equals(GLFW_VULKAN) : isMigrated(source);
    }

    /** Tells whether a type is one of LWJGL's that stays, such as a struct of GLFW. */
    boolean staysWithLwjgl(@Nullable TypeMirror type) {
        TypeElement element = classOf(type);
        return element != null && isLwjgl(element.toString()) && sourceOf(element) == null && keepsLwjglTypes(element);
    }

    /** Tells whether a class that moves appears anywhere in a type or a signature. */
    boolean mentionsMoved(@Nullable TypeMirror type) {
        return switch (type) {
            case DeclaredType declared
            when declared.getKind() == TypeKind.DECLARED ->
                moves(type) || declared.getTypeArguments().stream().anyMatch(this::mentionsMoved);
            case ArrayType array -> mentionsMoved(array.getComponentType());
            case WildcardType wildcard ->
                mentionsMoved(wildcard.getExtendsBound()) || mentionsMoved(wildcard.getSuperBound());
            case TypeVariable variable -> moves(types.erasure(variable));
            case ExecutableType method ->
                mentionsMoved(method.getReturnType())
                        || method.getParameterTypes().stream().anyMatch(this::mentionsMoved);
            case null, default -> false;
        };
    }

    boolean isA(@Nullable TypeMirror type, String className) {
        TypeElement element = classOf(type);
        return element != null
                && (element.toString().equals(className)
                        || isA(element.getSuperclass(), className)
                        || element.getInterfaces().stream().anyMatch(parent -> isA(parent, className)));
    }

    boolean hasMember(String className, String member) {
        return find(className).stream()
                .flatMap(type -> elements.getAllMembers(type).stream())
                .anyMatch(found -> found.getSimpleName().contentEquals(member));
    }
}
