package dev.ferrule.migrate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * What a migration found.
 *
 * @param notes the places that need a person
 * @param leftWithLwjgl the files that serve only LWJGL's own modules
 * @param modules the LWJGL and Ferrule modules that the migrated sources name
 * @param unknownPackages the imported packages that were not on the class path
 */
record Outcome(
        List<Change> changes,
        List<Note> notes,
        List<Path> leftWithLwjgl,
        NavigableSet<String> modules,
        NavigableSet<String> unknownPackages) {
    Outcome() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new TreeSet<>(), new TreeSet<>());
    }
}
