package dev.ferrule.migrate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Runs the passes in order. Each turns text into text, and javac reads the result before the next. */
final class Migration {
    private final Javac javac;
    private final Libraries libraries;
    private final Outcome outcome = new Outcome();

    Migration(Javac javac, Libraries libraries) {
        this.javac = javac;
        this.libraries = libraries;
    }

    Outcome run(List<List<SourceFile>> sourceSets) throws IOException {
        for (List<SourceFile> files : sourceSets) {
            Map<Path, String> before = new HashMap<>();
            files.forEach(file -> before.put(file.path(), file.text()));
            for (SourceFile file : migrate(files)) {
                if (!file.text().equals(before.get(file.path()))) {
                    outcome.changes().add(new Change(file.path(), before.get(file.path()), file.text()));
                }
            }
        }
        return outcome;
    }

    private Collection<SourceFile> migrate(List<SourceFile> files) throws IOException {
        // With a module declaration, javac would no longer look on the class path.
        List<SourceFile> classes =
                files.stream().filter(file -> !file.isModuleInfo()).toList();
        if (classes.isEmpty()) {
            return files;
        }
        Program original = rewriteStackCalls(javac.analyze(classes));
        Map<Path, SourceFile> result = moveToFerrule(original);

        List<SourceFile> moved = List.copyOf(result.values());
        Program migrated = moved.equals(classes) ? original : javac.analyze(moved);
        var catalog = new Catalog(migrated);
        Review.of(migrated, catalog, outcome.notes()::add);
        CompileErrors.explain(original, migrated, catalog, outcome);
        outcome.modules().addAll(modulesNamed(migrated.units().stream()));

        for (SourceFile file : files) {
            if (file.isModuleInfo()) {
                Unit info = javac.parse(List.of(file)).units().getFirst();
                Path folder = info.root().toAbsolutePath();
                NavigableSet<String> named = modulesNamed(migrated.units().stream()
                        .filter(unit -> unit.file().path().toAbsolutePath().startsWith(folder)));
                result.put(file.path(), ModuleInfo.rewrite(info, catalog, libraries, named));
            }
        }
        return result.values();
    }

    private Program rewriteStackCalls(Program program) throws IOException {
        var catalog = new Catalog(program);
        List<SourceFile> files = program.units().stream()
                .map(unit -> StackCalls.rewrite(unit, catalog))
                .toList();
        return files.equals(program.units().stream().map(Unit::file).toList()) ? program : javac.analyze(files);
    }

    private Map<Path, SourceFile> moveToFerrule(Program program) {
        var catalog = new Catalog(program);
        var origins = new BufferOrigins(program, catalog, unit -> !catalog.isMigrated(unit));
        var leftBehind = new LeftBehind(program, catalog, libraries);
        var bridges = new Bridges(program, catalog);

        Map<Path, SourceFile> result = new TreeMap<>();
        for (Unit unit : program.units()) {
            var edits = new Edits(unit);
            if (!catalog.isMigrated(unit)) {
                List<Crossing> crossings = Crossings.in(unit, catalog, origins);
                if (leftBehind.includes(unit, crossings)) {
                    outcome.leftWithLwjgl().add(unit.file().path());
                } else {
                    crossings.forEach(new Conversions(unit, edits, bridges)::write);
                    new Renames(unit, catalog, libraries, edits, () -> bridges.glfwVulkan(unit)).apply();
                }
            }
            result.put(unit.file().path(), edits.apply());
        }
        bridges.files().forEach(file -> result.put(file.path(), file));
        return result;
    }

    private NavigableSet<String> modulesNamed(Stream<Unit> units) {
        NavigableSet<String> modules = new TreeSet<>();
        units.flatMap(unit -> Stream.of(Catalog.LWJGL, Catalog.FERRULE)
                        .flatMap(prefix -> QualifiedName.in(unit, prefix).stream()))
                .forEach(name -> libraries.moduleOf(name.packageName()).ifPresent(modules::add));
        return modules;
    }
}
