package dev.ferrule.migrate;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * Works out which library allocated an NIO buffer or an address, since its type does not say. It
 * follows variables, fields, parameters, results, arrays and collections through the whole program,
 * ignoring the order of statements.
 */
final class BufferOrigins {
    enum Library {
        LWJGL,
        FERRULE
    }

    private static final Pattern ALLOCATES = Pattern.compile("n?mem(Alloc|Calloc|AlignedAlloc|ASCII|UTF).*");
    private static final Pattern SAME_MEMORY = Pattern.compile("n?mem(Realloc|Address|Slice|Duplicate|\\w+Buffer).*");
    private static final Pattern RELEASES =
            Pattern.compile("n?mem(Free|AlignedFree|Realloc\\w*)|n?(free|realloc)|\\w+_(free|realloc)");

    private final Catalog catalog;
    private final Predicate<Unit> willMove;

    /** From each holder of a value to the holders and libraries that it gets values from. */
    private final Map<Object, List<Object>> feeds = new HashMap<>();

    /** Takes {@code MemoryUtil} as Ferrule's in the files that {@code willMove} accepts. */
    BufferOrigins(Program program, Catalog catalog, Predicate<Unit> willMove) {
        this.catalog = catalog;
        this.willMove = willMove;
        program.units().forEach(unit -> unit.nodes().forEach(node -> connect(unit, node)));
    }

    /** Tells whether a library's method allocates memory that its caller must free. */
    static boolean allocates(ExecutableElement method) {
        return isInMemoryUtil(method)
                && ALLOCATES.matcher(method.getSimpleName()).matches()
                && method.getReturnType().getKind() != TypeKind.INT
                && !method.getReturnType().toString().equals(String.class.getName());
    }

    /** Tells whether a library's method frees its first argument. */
    static boolean releases(ExecutableElement method) {
        return !method.getParameters().isEmpty()
                && RELEASES.matcher(method.getSimpleName()).matches();
    }

    /** Returns the libraries that may have allocated a value. It is empty if there is no telling. */
    Set<Library> of(Unit unit, TreePath value) {
        Set<Library> libraries = EnumSet.noneOf(Library.class);
        Set<Object> seen = new HashSet<>();
        for (var open = new ArrayDeque<>(sources(unit, value)); !open.isEmpty(); ) {
            Object source = open.pop();
            if (source instanceof Library library) {
                libraries.add(library);
            } else if (seen.add(source)) {
                open.addAll(feeds.getOrDefault(source, List.of()));
            }
        }
        return libraries;
    }

    private void connect(Unit unit, TreePath node) {
        switch (node.getLeaf()) {
            case VariableTree variable -> feed(holder(unit.element(node)), unit, node, variable.getInitializer());
            case AssignmentTree assignment ->
                feed(
                        sources(unit, new TreePath(node, assignment.getVariable())),
                        unit,
                        node,
                        assignment.getExpression());
            case EnhancedForLoopTree loop ->
                feed(holder(unit.element(new TreePath(node, loop.getVariable()))), unit, node, loop.getExpression());
            case ReturnTree result -> feed(holder(unit.enclosingMethod(node)), unit, node, result.getExpression());
            default -> connectArguments(unit, node);
        }
    }

    private void connectArguments(Unit unit, TreePath call) {
        ExecutableElement method = unit.callee(call);
        if (method == null) {
            return;
        }
        List<TreePath> arguments = Unit.arguments(call);
        TreePath receiver = Unit.receiver(call);
        for (int i = 0; i < Math.min(arguments.size(), method.getParameters().size()); i++) {
            VariableElement parameter = method.getParameters().get(i);
            if (catalog.sourceOf(method) != null) {
                feed(holder(parameter), unit, call, arguments.get(i).getLeaf());
            } else if (receiver != null && isCollection(method) && i == arguments.size() - 1) {
                feed(sources(unit, receiver), unit, call, arguments.get(i).getLeaf());
            }
        }
    }

    private void feed(List<Object> holders, Unit unit, TreePath parent, @Nullable Tree value) {
        if (value != null) {
            List<Object> sources = sources(unit, new TreePath(parent, value));
            holders.forEach(holder ->
                    feeds.computeIfAbsent(holder, _ -> new ArrayList<>()).addAll(sources));
        }
    }

    private List<Object> sources(Unit unit, TreePath value) {
        return switch (value.getLeaf()) {
            case IdentifierTree _, MemberSelectTree _ ->
                unit.element(value) instanceof VariableElement variable ? holder(variable) : List.of();
            case ParenthesizedTree tree -> sources(unit, new TreePath(value, tree.getExpression()));
            case TypeCastTree tree -> sources(unit, new TreePath(value, tree.getExpression()));
            case ArrayAccessTree tree -> sources(unit, new TreePath(value, tree.getExpression()));
            case AssignmentTree tree -> sources(unit, new TreePath(value, tree.getExpression()));
            case ConditionalExpressionTree tree ->
                Stream.of(tree.getTrueExpression(), tree.getFalseExpression())
                        .flatMap(branch -> sources(unit, new TreePath(value, branch)).stream())
                        .toList();
            case MethodInvocationTree _ -> sourcesOfResult(unit, value);
            default -> List.of();
        };
    }

    private List<Object> sourcesOfResult(Unit unit, TreePath call) {
        ExecutableElement method = unit.callee(call);
        if (method == null || catalog.sourceOf(method) != null) {
            return holder(method);
        }
        String owner = Catalog.ownerName(method);
        String name = method.getSimpleName().toString();
        boolean returnsBuffer = catalog.isA(method.getReturnType(), "java.nio.Buffer");
        if (allocates(method)) {
            return List.of(Catalog.isLwjgl(owner) && !willMove.test(unit) ? Library.LWJGL : Library.FERRULE);
        }
        if (name.equals("requireNonNull")
                || (isInMemoryUtil(method) && SAME_MEMORY.matcher(name).matches())) {
            return Unit.arguments(call).stream()
                    .limit(1)
                    .flatMap(argument -> sources(unit, argument).stream())
                    .toList();
        }
        TreePath receiver = Unit.receiver(call);
        if (receiver != null && (isCollection(method) || (returnsBuffer && owner.startsWith("java.nio.")))) {
            return sources(unit, receiver);
        }
        boolean fromLwjgl =
                returnsBuffer && catalog.staysWithLwjgl(Catalog.owner(method).asType());
        return fromLwjgl ? List.of(Library.LWJGL) : List.of();
    }

    private static List<Object> holder(@Nullable Element element) {
        if (element == null) {
            return List.of();
        }
        // A record's parameter, field and accessor hold one value, with no statement that says so.
        Element owner = element.getEnclosingElement();
        if (owner != null && owner.getKind() == ElementKind.CONSTRUCTOR) {
            owner = owner.getEnclosingElement();
        }
        return owner instanceof TypeElement type && type.getKind() == ElementKind.RECORD
                ? List.of(type + "#" + element.getSimpleName())
                : List.of(element);
    }

    private static boolean isInMemoryUtil(ExecutableElement method) {
        String owner = Catalog.ownerName(method);
        return owner.equals(Catalog.MEMORY_UTIL) || owner.equals(Catalog.ferruleName(Catalog.MEMORY_UTIL));
    }

    private boolean isCollection(ExecutableElement method) {
        var owner = Catalog.owner(method).asType();
        return catalog.isA(owner, "java.util.Collection") || catalog.isA(owner, "java.util.Map");
    }
}
