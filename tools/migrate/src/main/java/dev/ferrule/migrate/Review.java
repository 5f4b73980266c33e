package dev.ferrule.migrate;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.util.TreePath;
import dev.ferrule.migrate.BufferOrigins.Library;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;

/** Finds the places in migrated sources that compile, yet would no longer do what they did. */
final class Review {
    private static final String CONFIGURATION = Catalog.LWJGL + ".system.Configuration";

    private final Unit unit;
    private final Catalog catalog;
    private final BufferOrigins origins;
    private final Consumer<Note> notes;

    private Review(Unit unit, Catalog catalog, BufferOrigins origins, Consumer<Note> notes) {
        this.unit = unit;
        this.catalog = catalog;
        this.origins = origins;
        this.notes = notes;
    }

    static void of(Program migrated, Catalog catalog, Consumer<Note> notes) {
        var origins = new BufferOrigins(migrated, catalog, _ -> false);
        for (Unit unit : migrated.units()) {
            var review = new Review(unit, catalog, origins, notes);
            review.checkImports();
            unit.nodes().forEach(review::check);
        }
    }

    private void checkImports() {
        if (!catalog.isMigrated(unit)) {
            return;
        }
        for (QualifiedName name : QualifiedName.in(unit, Catalog.LWJGL)) {
            if (name.importTree().isPresent()) {
                name.topLevelClass()
                        .filter(type -> catalog.moves(type.toString()))
                        .ifPresent(type -> notes.accept(unit.note(
                                type,
                                "this file names Ferrule already, so its imports were left alone. Write "
                                        + Catalog.ferruleName(type.toString()) + ", unless LWJGL's class is meant.")));
            }
        }
    }

    private void check(TreePath node) {
        ExecutableElement method = unit.callee(node);
        if (method != null) {
            checkSetting(node, method);
            checkRelease(node, method, Unit.arguments(node).stream().findFirst().orElse(node));
        } else if (node.getLeaf() instanceof LiteralTree literal && literal.getValue() instanceof String text) {
            checkString(literal, text);
        } else if (node.getLeaf() instanceof MemberReferenceTree
                && unit.element(node) instanceof ExecutableElement reference) {
            // As in buffers.forEach(MemoryUtil::memFree).
            TreePath buffers = Unit.receiver(node.getParentPath());
            checkRelease(node, reference, buffers == null ? node : buffers);
        }
    }

    private void checkSetting(TreePath call, ExecutableElement method) {
        TreePath receiver = Unit.receiver(call);
        if (receiver != null
                && method.getSimpleName().contentEquals("set")
                && unit.element(receiver) instanceof VariableElement field
                && Catalog.ownerName(field).equals(CONFIGURATION)
                && !Bridges.isTwins(unit)) {
            Settings.forField(field.getSimpleName().toString())
                    .ifPresent(advice -> notes.accept(unit.note(call.getLeaf(), advice)));
        }
    }

    private void checkString(LiteralTree literal, String text) {
        Settings.forProperty(text).ifPresent(advice -> notes.accept(unit.note(literal, advice)));
        if (catalog.moves(text)) {
            notes.accept(unit.note(
                    literal,
                    "this string names a class that has moved. If it is used for reflection, write \""
                            + Catalog.ferruleName(text) + "\"."));
        }
    }

    private void checkRelease(TreePath call, ExecutableElement method, TreePath buffer) {
        if (catalog.sourceOf(method) != null || !BufferOrigins.releases(method)) {
            return;
        }
        String owner = Catalog.ownerName(method);
        Set<Library> allocators = origins.of(unit, buffer);
        if (owner.startsWith(Catalog.FERRULE) && allocators.contains(Library.LWJGL)) {
            notes.accept(unit.note(call.getLeaf(), wrongAllocator("LWJGL", Catalog.MEMORY_UTIL)));
        } else if (Catalog.isLwjgl(owner) && allocators.contains(Library.FERRULE)) {
            notes.accept(
                    unit.note(call.getLeaf(), wrongAllocator("Ferrule", Catalog.ferruleName(Catalog.MEMORY_UTIL))));
        }
    }

    private static String wrongAllocator(String library, String memoryUtil) {
        return "this can be given memory that " + library + " allocated, and each library frees only its own."
                + " Free that memory with " + memoryUtil + ".memFree.";
    }
}
