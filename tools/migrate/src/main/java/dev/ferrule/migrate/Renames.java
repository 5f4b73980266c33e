package dev.ferrule.migrate;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Points a file's imports and qualified names at Ferrule, for the classes that it has. */
final class Renames {
    private final Unit unit;
    private final Catalog catalog;
    private final Libraries libraries;
    private final Edits edits;
    private final Supplier<String> glfwBridge;

    Renames(Unit unit, Catalog catalog, Libraries libraries, Edits edits, Supplier<String> glfwBridge) {
        this.unit = unit;
        this.catalog = catalog;
        this.libraries = libraries;
        this.edits = edits;
        this.glfwBridge = glfwBridge;
    }

    void apply() {
        for (QualifiedName name : QualifiedName.in(unit, Catalog.LWJGL)) {
            name.topLevelClass()
                    .ifPresentOrElse(
                            type -> renameClass(name, type),
                            () -> name.importTree().ifPresent(line -> renameWildcard(name, line)));
        }
    }

    static void movePrefix(QualifiedName name, Edits edits) {
        edits.replace(name.prefix().getExpression(), "dev");
        edits.replaceLastName(name.prefix(), "ferrule");
    }

    private void renameClass(QualifiedName name, MemberSelectTree type) {
        if (type.toString().equals(Catalog.GLFW_VULKAN)) {
            edits.replace(type, glfwBridge.get());
        } else if (catalog.moves(type.toString())) {
            movePrefix(name, edits);
        }
    }

    // Two wildcards would make every shared name ambiguous, so what stays gets imports of its own.
    private void renameWildcard(QualifiedName name, ImportTree line) {
        NavigableSet<String> used = classesUsedFrom(name.packageName());
        if (used.contains(Catalog.GLFW_VULKAN)) {
            edits.insertLineBefore(line, "import " + glfwBridge.get() + ";");
        }
        boolean ferruleHasPackage =
                libraries.moduleOf(Catalog.ferruleName(name.packageName())).isPresent();
        if (used.isEmpty() ? ferruleHasPackage : used.stream().anyMatch(catalog::moves)) {
            used.stream()
                    .filter(type -> !catalog.moves(type))
                    .forEach(type -> edits.insertLineBefore(line, "import " + type + ";"));
            movePrefix(name, edits);
        }
    }

    private NavigableSet<String> classesUsedFrom(String packageName) {
        Set<String> importedSingly = unit.tree().getImports().stream()
                .map(line -> ((MemberSelectTree) line.getQualifiedIdentifier())
                        .getIdentifier()
                        .toString())
                .collect(Collectors.toSet());
        NavigableSet<String> used = new TreeSet<>();
        for (TreePath node : unit.nodes()) {
            if (node.getLeaf() instanceof IdentifierTree identifier
                    && !importedSingly.contains(identifier.getName().toString())) {
                String candidate = packageName + "." + identifier.getName();
                Element element = unit.element(node);
                boolean unresolved = element == null || element.asType().getKind() == TypeKind.ERROR;
                if (unresolved
                        ? catalog.find(candidate).isPresent()
                        : element instanceof TypeElement type
                                && type.getQualifiedName().contentEquals(candidate)) {
                    used.add(candidate);
                }
            }
        }
        return used;
    }
}
