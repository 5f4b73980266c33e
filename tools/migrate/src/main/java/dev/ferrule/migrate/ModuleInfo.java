package dev.ferrule.migrate;

import com.sun.source.tree.DirectiveTree;
import com.sun.source.tree.ModuleTree;
import com.sun.source.tree.RequiresTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes a {@code module-info.java} require what the migrated sources of its module name. */
final class ModuleInfo {
    private static final String NATIVES = ".natives";

    private final Unit unit;
    private final Libraries libraries;
    private final Set<String> named;
    private final Edits edits;
    private final Set<String> required = new HashSet<>();

    private ModuleInfo(Unit unit, Libraries libraries, Set<String> named) {
        this.unit = unit;
        this.libraries = libraries;
        this.named = named;
        this.edits = new Edits(unit);
    }

    /** Rewrites the declaration, given the modules of both libraries that the sources now name. */
    static SourceFile rewrite(Unit unit, Catalog catalog, Libraries libraries, Set<String> named) {
        var info = new ModuleInfo(unit, libraries, named);
        ModuleTree module = unit.tree().getModule();
        if (module != null) {
            info.rewriteRequires(module.getDirectives());
        }
        for (QualifiedName name : QualifiedName.in(unit, Catalog.LWJGL)) {
            if (name.topLevelClass()
                    .filter(type -> catalog.moves(type.toString()))
                    .isPresent()) {
                Renames.movePrefix(name, info.edits);
            }
        }
        return info.edits.apply();
    }

    private void rewriteRequires(List<? extends DirectiveTree> directives) {
        List<RequiresTree> all = directives.stream()
                .filter(RequiresTree.class::isInstance)
                .map(RequiresTree.class::cast)
                .toList();
        all.forEach(directive -> required.add(directive.getModuleName().toString()));
        List<RequiresTree> lwjgl = all.stream()
                .filter(directive -> Catalog.isLwjgl(directive.getModuleName().toString()))
                .toList();
        lwjgl.forEach(this::rewrite);
        if (lwjgl.isEmpty()) {
            return;
        }
        // Bindings come first, as each brings its library's core along.
        for (String module : List.copyOf(named).reversed()) {
            if (!libraries.withRequired(required).contains(module)) {
                required.add(module);
                edits.insertLineBefore(lwjgl.getFirst(), "requires " + module + ";");
            }
        }
    }

    private void rewrite(RequiresTree directive) {
        String written = directive.getModuleName().toString();
        String module = written.endsWith(NATIVES) ? written.substring(0, written.length() - NATIVES.length()) : written;
        String twin = Catalog.ferruleName(module);
        if (!libraries.has(twin)) {
            required.add(module); // A module of natives brings its Java module along.
        } else if (libraries.withRequired(named).contains(module)) {
            required.add(module);
            if (named.contains(twin) && module.equals(written) && required.add(twin)) {
                edits.insertLineBefore(directive, unit.text(directive).replace(written, twin));
            }
        } else {
            required.remove(written);
            if (required.add(twin)) {
                edits.replace(directive.getModuleName(), twin);
            } else {
                edits.remove(directive);
            }
        }
    }
}
