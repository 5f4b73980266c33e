package dev.ferrule.migrate;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * Picks the files that are better left with LWJGL: those that use its core only to call its other
 * modules, and share no object, allocation or stack frame with a file that moves.
 */
final class LeftBehind {
    private final Catalog catalog;
    private final Libraries libraries;
    private final boolean framesAreShared;

    LeftBehind(Program program, Catalog catalog, Libraries libraries) {
        this.catalog = catalog;
        this.libraries = libraries;
        this.framesAreShared = program.units().stream()
                .filter(unit -> !catalog.isMigrated(unit))
                .anyMatch(LeftBehind::usesCallersFrame);
    }

    boolean includes(Unit unit, List<Crossing> crossings) {
        Set<Tree> keptCalls = new HashSet<>();
        for (Crossing crossing : crossings) {
            if (crossing instanceof Crossing.KeptCall kept) {
                keptCalls.add(kept.call());
            }
        }
        return !crossings.isEmpty()
                && QualifiedName.in(unit, Catalog.LWJGL).stream().noneMatch(this::namesBinding)
                && unit.nodes().stream()
                        .noneMatch(node -> namesGlfwVulkan(unit, node)
                                || sharesType(unit, node)
                                || (!keptCalls.contains(node.getLeaf()) && sharesMemory(unit, node)));
    }

    private boolean namesBinding(QualifiedName name) {
        return name.toString().startsWith(Catalog.GLFW_VULKAN)
                || libraries
                        .moduleOf(Catalog.ferruleName(name.packageName()))
                        .filter(module -> !module.equals(Catalog.FERRULE))
                        .isPresent();
    }

    private static boolean namesGlfwVulkan(Unit unit, TreePath node) {
        return node.getLeaf() instanceof IdentifierTree
                && unit.element(node) instanceof TypeElement type
                && type.getQualifiedName().contentEquals(Catalog.GLFW_VULKAN);
    }

    private boolean sharesType(Unit unit, TreePath node) {
        Element element = unit.element(node);
        if (node.getLeaf() instanceof ClassTree && element instanceof TypeElement type) {
            return catalog.mentionsMoved(type.getSuperclass())
                    || type.getInterfaces().stream().anyMatch(catalog::mentionsMoved);
        }
        boolean isMember = element instanceof ExecutableElement
                || (element instanceof VariableElement && element.getKind().isField());
        if (element != null && isMember) {
            return catalog.sourceOf(element) != null
                    && !element.getModifiers().contains(Modifier.PRIVATE)
                    && (catalog.mentionsMoved(element.asType()) || catalog.mentionsMoved(unit.type(node)));
        }
        return node.getParentPath().getLeaf() instanceof LambdaExpressionTree && catalog.mentionsMoved(unit.type(node));
    }

    private boolean sharesMemory(Unit unit, TreePath node) {
        ExecutableElement method = unit.callee(node);
        if (method == null) {
            return false;
        }
        return switch (Catalog.ownerName(method)) {
            case Catalog.MEMORY_UTIL -> BufferOrigins.allocates(method) || BufferOrigins.releases(method);
            case Catalog.MEMORY_STACK -> framesAreShared;
            default -> false;
        };
    }

    // Each library has its own stack, so a caller's frame must be pushed on the one that its callee uses.
    private static boolean usesCallersFrame(Unit unit) {
        Set<Tree> pushing = new HashSet<>();
        Set<Tree> using = new HashSet<>();
        for (TreePath node : unit.nodes()) {
            ExecutableElement method = unit.callee(node);
            if (method != null && Catalog.ownerName(method).equals(Catalog.MEMORY_STACK)) {
                String name = method.getSimpleName().toString();
                if (name.equals("stackPush") || name.equals("push")) {
                    pushing.add(enclosingMember(node));
                } else if (name.startsWith("stack") || name.startsWith("nstack")) {
                    using.add(enclosingMember(node));
                }
            }
        }
        return !pushing.containsAll(using);
    }

    private static Tree enclosingMember(TreePath inner) {
        TreePath node = inner;
        while (!(node.getLeaf() instanceof MethodTree) && node.getParentPath() != null) {
            node = node.getParentPath();
        }
        return node.getLeaf();
    }
}
