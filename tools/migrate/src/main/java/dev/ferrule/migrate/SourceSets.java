package dev.ferrule.migrate;

import com.sun.source.tree.ClassTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Sorts files into sets that javac can read together. Most projects make one set. A repository of
 * samples that repeat their class names makes one for each sample.
 */
final class SourceSets {
    private record Group(Set<String> classNames, List<SourceFile> files) {
        Group() {
            this(new HashSet<>(), new ArrayList<>());
        }
    }

    private SourceSets() {}

    static List<List<SourceFile>> of(List<SourceFile> files, Javac javac, Consumer<Note> skipped) throws IOException {
        Map<Path, List<Group>> byRoot = new TreeMap<>();
        for (SourceFile file : files) {
            try {
                Program parsed = javac.parse(List.of(file));
                if (parsed.problems().isEmpty()) {
                    Unit unit = parsed.units().getFirst();
                    merge(groupOf(unit), byRoot.computeIfAbsent(unit.root(), _ -> new ArrayList<>()));
                } else {
                    Program.Problem first = parsed.problems().getFirst();
                    skipped.accept(new Note(file.path(), first.line(), "it does not parse: " + first.summary()));
                }
            } catch (IllegalStateException failure) {
                if (!(failure.getCause() instanceof StackOverflowError)) {
                    throw failure;
                }
                skipped.accept(new Note(file.path(), 0, "it does not parse: it nests too deeply for javac"));
            }
        }
        List<Group> sets = new ArrayList<>();
        byRoot.values().forEach(groups -> groups.forEach(group -> merge(group, sets)));
        return sets.stream().map(Group::files).toList();
    }

    private static Group groupOf(Unit unit) {
        var group = new Group();
        group.files().add(unit.file());
        for (var declaration : unit.tree().getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                group.classNames().add(unit.packageName() + "." + type.getSimpleName());
            }
        }
        return group;
    }

    private static void merge(Group group, List<Group> sets) {
        for (Group set : sets) {
            if (Collections.disjoint(set.classNames(), group.classNames())) {
                set.classNames().addAll(group.classNames());
                set.files().addAll(group.files());
                return;
            }
        }
        sets.add(group);
    }
}
