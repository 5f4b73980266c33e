package dev.ferrule.migrate;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** One file as a syntax tree. Elements and types are null where javac could not resolve them. */
final class Unit {
    private final SourceFile file;
    private final CompilationUnitTree tree;
    private final Trees trees;
    private @Nullable List<TreePath> nodes;

    Unit(SourceFile file, CompilationUnitTree tree, Trees trees) {
        this.file = file;
        this.tree = tree;
        this.trees = trees;
    }

    SourceFile file() {
        return file;
    }

    CompilationUnitTree tree() {
        return tree;
    }

    String packageName() {
        return Objects.toString(tree.getPackageName(), "");
    }

    /** Returns the folder that the file's package is relative to. */
    Path root() {
        Path folder = file.path().resolveSibling("");
        for (String part : List.of(packageName().split("\\.", -1)).reversed()) {
            if (part.isEmpty() || !folder.toAbsolutePath().normalize().endsWith(part)) {
                break;
            }
            folder = folder.resolve("..").normalize();
        }
        return folder;
    }

    /** Returns the nodes that stand in the text, each before its children. */
    List<TreePath> nodes() {
        if (nodes == null) {
            List<TreePath> found = new ArrayList<>();
            new TreePathScanner<@Nullable Void, @Nullable Void>() {
                @Override
                public @Nullable Void scan(@Nullable Tree node, @Nullable Void unused) {
                    // javac adds nodes of its own, such as the type of a var. They have no end.
                    if (node != null && end(node) >= 0) {
                        found.add(new TreePath(getCurrentPath(), node));
                    }
                    return super.scan(node, null);
                }
            }.scan(new TreePath(tree), null);
            nodes = found;
        }
        return nodes;
    }

    /** Tells whether the code, as opposed to a comment or a string, names a package of Ferrule. */
    boolean namesFerrule() {
        return file.text().contains("ferrule")
                && nodes().stream()
                        .anyMatch(node -> node.getLeaf() instanceof MemberSelectTree name
                                && QualifiedName.isPrefix(name, Catalog.FERRULE)
                                && !QualifiedName.around(node).declaresPackage());
    }

    @Nullable
    Element element(TreePath node) {
        return trees.getElement(node);
    }

    @Nullable
    TypeMirror type(TreePath node) {
        return trees.getTypeMirror(node);
    }

    /** Returns the method or constructor that a node calls, or null if it is no call. */
    @Nullable
    ExecutableElement callee(TreePath node) {
        Tree.Kind kind = node.getLeaf().getKind();
        boolean isCall = kind == Tree.Kind.METHOD_INVOCATION || kind == Tree.Kind.NEW_CLASS;
        return isCall && element(node) instanceof ExecutableElement method ? method : null;
    }

    /** Returns the method that a statement belongs to, or null inside a lambda. */
    @Nullable
    Element enclosingMethod(TreePath statement) {
        for (TreePath node = statement; node != null; node = node.getParentPath()) {
            if (node.getLeaf() instanceof MethodTree || node.getLeaf() instanceof LambdaExpressionTree) {
                return element(node);
            }
        }
        return null;
    }

    /** Returns what stands before the dot in a method call, if anything does. */
    static @Nullable TreePath receiver(TreePath node) {
        return node.getLeaf() instanceof MethodInvocationTree call
                        && call.getMethodSelect() instanceof MemberSelectTree select
                ? new TreePath(new TreePath(node, select), select.getExpression())
                : null;
    }

    static List<TreePath> arguments(TreePath node) {
        List<? extends Tree> arguments = switch (node.getLeaf()) {
            case MethodInvocationTree call -> call.getArguments();
            case NewClassTree call -> call.getArguments();
            default -> List.of();
        };
        return arguments.stream().map(argument -> new TreePath(node, argument)).toList();
    }

    int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(tree, node);
    }

    int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(tree, node);
    }

    String text(Tree node) {
        return file.text().substring(start(node), end(node));
    }

    Note note(Tree node, String message) {
        return new Note(file.path(), tree.getLineMap().getLineNumber(start(node)), message);
    }
}
