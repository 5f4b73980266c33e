package dev.ferrule.migrate;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Finds the crossings in a file. Every variable takes Ferrule's type, so a value crosses only as it
 * enters or leaves a call that keeps LWJGL's.
 */
final class Crossings {
    private final Unit unit;
    private final Catalog catalog;
    private final BufferOrigins origins;
    private final List<Crossing> found = new ArrayList<>();
    private final Set<Tree> handedStraightBack = new HashSet<>();

    private Crossings(Unit unit, Catalog catalog, BufferOrigins origins) {
        this.unit = unit;
        this.catalog = catalog;
        this.origins = origins;
    }

    /** Returns the crossings, each before those inside it. */
    static List<Crossing> in(Unit unit, Catalog catalog, BufferOrigins origins) {
        var crossings = new Crossings(unit, catalog, origins);
        unit.nodes().forEach(crossings::visit);
        return crossings.found;
    }

    private void visit(TreePath node) {
        if (catalog.staysWithLwjgl(unit.type(node))) {
            adaptToTarget(node);
        }
        ExecutableElement method = unit.callee(node);
        if (method == null) {
            if (refersToKeptMethod(node)) {
                found.add(new Crossing.ByHand());
            }
        } else if (keepsLwjglTypes(node, method)) {
            convertResult(node, method);
            convertArguments(node, method);
        } else if (node.getLeaf() instanceof MethodInvocationTree call && worksOnLwjglMemory(node, method)) {
            found.add(new Crossing.KeptCall(call, method));
        }
    }

    private boolean refersToKeptMethod(TreePath node) {
        return node.getLeaf() instanceof MemberReferenceTree
                && unit.element(node) instanceof ExecutableElement method
                && catalog.keepsLwjglTypes(Catalog.owner(method))
                && catalog.mentionsMoved(method.asType());
    }

    // As in: Callback callback = GLFWErrorCallback.createPrint();
    private void adaptToTarget(TreePath value) {
        TypeMirror target = targetType(value);
        if (catalog.moves(target)) {
            found.add(adapted(value, target));
        }
    }

    private Crossing adapted(TreePath value, @Nullable TypeMirror target) {
        String name = String.valueOf(Catalog.classOf(target));
        return Adapter.of(name)
                .<Crossing>map(adapter -> new Crossing.Adapted(value.getLeaf(), adapter))
                .or(() -> declaredTypeOfTarget(value, name).map(type -> new Crossing.KeptType(type, name)))
                .orElseGet(Crossing.ByHand::new);
    }

    private Optional<Tree> declaredTypeOfTarget(TreePath value, String className) {
        TreePath parent = value.getParentPath();
        Element variable = unit.element(
                parent.getLeaf() instanceof AssignmentTree assignment
                        ? new TreePath(parent, assignment.getVariable())
                        : parent);
        return unit.nodes().stream()
                .filter(node -> node.getParentPath().getLeaf() instanceof VariableTree declaration
                        && node.getLeaf().equals(declaration.getType())
                        && Objects.equals(variable, unit.element(node.getParentPath()))
                        && className.endsWith(node.getLeaf().toString()))
                .map(TreePath::getLeaf)
                .findFirst();
    }

    /** Returns the type of the place that a value goes to, unless that place keeps LWJGL's types. */
    private @Nullable TypeMirror targetType(TreePath value) {
        TreePath parent = value.getParentPath();
        return switch (parent.getLeaf()) {
            case VariableTree variable when value.getLeaf().equals(variable.getInitializer()) -> unit.type(parent);
            case AssignmentTree _ -> unit.type(parent);
            case ReturnTree _ ->
                unit.enclosingMethod(parent) instanceof ExecutableElement method ? method.getReturnType() : null;
            default -> parameterType(parent, value.getLeaf());
        };
    }

    private @Nullable TypeMirror parameterType(TreePath call, Tree argument) {
        ExecutableElement method = unit.callee(call);
        int index =
                Unit.arguments(call).stream().map(TreePath::getLeaf).toList().indexOf(argument);
        if (method == null
                || index < 0
                || worksOnLwjglMemory(call, method)
                || (keepsLwjglTypes(call, method) && catalog.mentionsMoved(method.asType()))) {
            return null;
        }
        // The name in a call has the signature with its type arguments filled in.
        TypeMirror signature = call.getLeaf() instanceof MethodInvocationTree invocation
                ? unit.type(new TreePath(call, invocation.getMethodSelect()))
                : method.asType();
        if (!(signature instanceof ExecutableType filled)
                || filled.getParameterTypes().isEmpty()) {
            return null;
        }
        TypeMirror parameter = filled.getParameterTypes()
                .get(Math.min(index, filled.getParameterTypes().size() - 1));
        return parameter instanceof ArrayType varargs ? varargs.getComponentType() : parameter;
    }

    private boolean keepsLwjglTypes(TreePath call, ExecutableElement method) {
        // A struct that stays still inherits its methods from a class that moves.
        TreePath receiver = Unit.receiver(call);
        return catalog.keepsLwjglTypes(Catalog.owner(method))
                || (receiver != null && catalog.staysWithLwjgl(unit.type(receiver)));
    }

    private boolean worksOnLwjglMemory(TreePath call, ExecutableElement method) {
        List<TreePath> arguments = Unit.arguments(call);
        if (!Catalog.ownerName(method).equals(Catalog.MEMORY_UTIL) || arguments.isEmpty()) {
            return false;
        }
        return arguments.stream().anyMatch(argument -> catalog.staysWithLwjgl(unit.type(argument)))
                || (BufferOrigins.releases(method)
                        && origins.of(unit, arguments.getFirst()).equals(Set.of(BufferOrigins.Library.LWJGL)));
    }

    private void convertResult(TreePath call, ExecutableElement method) {
        if (!returnsMoved(method) || handedStraightBack.contains(call.getLeaf()) || isUsedOnTheSpot(call)) {
            return;
        }
        found.add(Twin.of(method.getReturnType(), catalog)
                .filter(twin -> twin.kind() != Twin.Kind.HANDLE)
                .<Crossing>map(twin -> new Crossing.ToFerrule(call.getLeaf(), twin))
                .orElseGet(() -> adapted(call, method.getReturnType())));
    }

    private boolean returnsMoved(ExecutableElement method) {
        return method.getReturnType().getKind() != TypeKind.TYPEVAR && catalog.mentionsMoved(method.getReturnType());
    }

    // As in scene.mMeshes().get(i), where nothing of either library goes any further.
    private boolean isUsedOnTheSpot(TreePath value) {
        TreePath user = value.getParentPath();
        return switch (user.getLeaf()) {
            case ExpressionStatementTree _, BinaryTree _ -> true;
            case MemberSelectTree _ ->
                unit.element(user) instanceof ExecutableElement method && !catalog.mentionsMoved(method.asType());
            default -> false;
        };
    }

    private void convertArguments(TreePath call, ExecutableElement method) {
        List<TreePath> arguments = Unit.arguments(call);
        for (int i = 0; i < Math.min(arguments.size(), method.getParameters().size()); i++) {
            TypeMirror parameter = method.getParameters().get(i).asType();
            TreePath argument = arguments.get(i);
            if (parameter.getKind() == TypeKind.TYPEVAR
                    || !catalog.mentionsMoved(parameter)
                    || !willBeFerrules(unit.type(argument))) {
                continue;
            }
            ExecutableElement producer = unit.callee(argument);
            if (producer != null && keepsLwjglTypes(argument, producer) && returnsMoved(producer)) {
                handedStraightBack.add(argument.getLeaf());
            } else if (catalog.isA(parameter, Catalog.MEMORY_STACK)) {
                found.add(
                        call.getLeaf() instanceof MethodInvocationTree allocation && allocatesStruct(method)
                                ? new Crossing.OnStack(allocation, method)
                                : new Crossing.ByHand());
            } else {
                found.add(Twin.of(parameter, catalog)
                        .or(() -> Twin.of(unit.type(argument), catalog))
                        .<Crossing>map(twin -> new Crossing.ToLwjgl(argument.getLeaf(), twin))
                        .orElseGet(Crossing.ByHand::new));
            }
        }
    }

    private boolean willBeFerrules(@Nullable TypeMirror type) {
        TypeElement element = Catalog.classOf(type);
        boolean isUsersSubclass =
                element != null && catalog.sourceOf(element) != null && willBeFerrules(element.getSuperclass());
        return isUsersSubclass || (!catalog.staysWithLwjgl(type) && catalog.mentionsMoved(type));
    }

    private boolean allocatesStruct(ExecutableElement method) {
        return Set.of("malloc", "calloc").contains(method.getSimpleName().toString())
                && catalog.isA(Catalog.owner(method).asType(), Catalog.LWJGL + ".system.Struct");
    }
}
