package dev.ferrule.migrate;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A dotted name that starts with a library's prefix, such as {@code org.lwjgl.vulkan.VK10.*}. It is
 * read from the syntax alone, so it is found even in code that javac could not resolve.
 *
 * @param parts one node for each prefix of the name, from {@code org.lwjgl} to the whole
 */
record QualifiedName(List<TreePath> parts) {
    static List<QualifiedName> in(Unit unit, String prefix) {
        return unit.nodes().stream()
                .filter(node -> node.getLeaf() instanceof MemberSelectTree name && isPrefix(name, prefix))
                .map(QualifiedName::around)
                .filter(name -> !name.declaresPackage())
                .toList();
    }

    static boolean isPrefix(MemberSelectTree name, String prefix) {
        return name.getExpression() instanceof IdentifierTree first
                && prefix.equals(first.getName() + "." + name.getIdentifier());
    }

    static QualifiedName around(TreePath prefix) {
        List<TreePath> parts = new ArrayList<>();
        for (TreePath part = prefix; part.getLeaf() instanceof MemberSelectTree; part = part.getParentPath()) {
            parts.add(part);
        }
        return new QualifiedName(parts);
    }

    MemberSelectTree prefix() {
        return (MemberSelectTree) parts.getFirst().getLeaf();
    }

    boolean declaresPackage() {
        return parts.getLast().getParentPath().getLeaf() instanceof PackageTree;
    }

    Optional<ImportTree> importTree() {
        return parts.getLast().getParentPath().getLeaf() instanceof ImportTree tree
                ? Optional.of(tree)
                : Optional.empty();
    }

    /** Returns the part that names a top-level class. Both libraries capitalise classes and nothing else. */
    Optional<MemberSelectTree> topLevelClass() {
        return parts.stream()
                .map(part -> (MemberSelectTree) part.getLeaf())
                .filter(part -> Character.isUpperCase(part.getIdentifier().charAt(0)))
                .findFirst();
    }

    String packageName() {
        return topLevelClass()
                .map(type -> type.getExpression().toString())
                .orElseGet(() -> toString().replace(".*", ""));
    }

    @Override
    public String toString() {
        return parts.getLast().getLeaf().toString();
    }
}
