package dev.ferrule.migrate;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Rewrites the struct allocations that LWJGL 3.4 dropped, so that javac can resolve what follows them. */
final class StackCalls {
    private static final Set<String> DROPPED = Set.of("mallocStack", "callocStack");

    private final Unit unit;
    private final Catalog catalog;
    private final Edits edits;

    private StackCalls(Unit unit, Catalog catalog) {
        this.unit = unit;
        this.catalog = catalog;
        this.edits = new Edits(unit);
    }

    static SourceFile rewrite(Unit unit, Catalog catalog) {
        var calls = new StackCalls(unit, catalog);
        unit.nodes().forEach(calls::visit);
        return calls.edits.apply();
    }

    private void visit(TreePath node) {
        if (node.getLeaf() instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree method
                && isDropped(method.getIdentifier(), new TreePath(node, method.getExpression()))) {
            edits.replaceLastName(method, newName(method.getIdentifier()));
            List<TreePath> arguments = Unit.arguments(node);
            if (arguments.isEmpty()) {
                edits.insert(unit.end(call) - 1, threadStack());
            } else if (arguments.size() == 1 && isCount(unit.type(arguments.getFirst()))) {
                edits.insert(unit.end(arguments.getFirst().getLeaf()), ", " + threadStack());
            }
        }
    }

    private boolean isDropped(Name method, TreePath receiver) {
        if (!DROPPED.contains(method.toString())) {
            return false;
        }
        TypeElement struct = Catalog.classOf(unit.type(receiver));
        return struct != null
                && catalog.sourceOf(struct) == null
                && catalog.hasMember(struct.toString(), newName(method))
                && !catalog.hasMember(struct.toString(), method.toString());
    }

    // A stack nearly always has a type that javac knows. A count may come from a library that is absent.
    private boolean isCount(@Nullable TypeMirror type) {
        return !catalog.isA(type, Catalog.MEMORY_STACK)
                && !catalog.isA(type, Catalog.ferruleName(Catalog.MEMORY_STACK));
    }

    private static String newName(Name method) {
        return method.toString().replace("Stack", "");
    }

    private String threadStack() {
        String stack = catalog.isMigrated(unit) ? Catalog.ferruleName(Catalog.MEMORY_STACK) : Catalog.MEMORY_STACK;
        List<String> imports = unit.tree().getImports().stream()
                .map(line -> line.getQualifiedIdentifier().toString())
                .toList();
        if (imports.contains(stack + ".*") || imports.contains(stack + ".stackGet")) {
            return "stackGet()";
        }
        boolean imported = imports.contains(stack) || imports.contains(stack.replace("MemoryStack", "*"));
        return (imported ? "MemoryStack" : stack) + ".stackGet()";
    }
}
