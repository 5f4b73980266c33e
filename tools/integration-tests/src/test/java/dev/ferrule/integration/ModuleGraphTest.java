package dev.ferrule.integration;

import static java.lang.module.ModuleDescriptor.Requires.Modifier.STATIC;
import static java.lang.module.ModuleDescriptor.Requires.Modifier.TRANSITIVE;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleDescriptor.Requires;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ModuleGraphTest {
    @ParameterizedTest
    @EnumSource
    void requiresNothingButTheCoreAndStaticJSpecify(Library library) {
        Map<String, Set<Requires.Modifier>> expected = new HashMap<>(Map.of("org.jspecify", Set.of(STATIC)));
        if (library != Library.CORE) {
            expected.put(Library.CORE.module, Set.of(TRANSITIVE));
        }

        assertEquals(
                expected,
                library.descriptor().requires().stream()
                        .filter(required -> !required.name().equals("java.base"))
                        .collect(toMap(Requires::name, Requires::modifiers)));
    }

    @ParameterizedTest
    @EnumSource
    void exportsExactlyItsPromisedPackages(Library library) {
        assertEquals(
                library.packages,
                library.descriptor().exports().stream()
                        .filter(exported -> !exported.isQualified())
                        .map(Exports::source)
                        .collect(toSet()));
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheCoreSharesInternalsAndOnlyWithTheBindings(Library library) {
        Set<String> friends = library == Library.CORE
                ? Library.bindings().map(binding -> binding.module).collect(toSet())
                : Set.of();

        assertEquals(
                friends,
                library.descriptor().exports().stream()
                        .flatMap(exported -> exported.targets().stream())
                        .collect(toSet()));
    }

    @ParameterizedTest
    @EnumSource
    void opensNothingToReflection(Library library) {
        assertFalse(library.descriptor().isOpen());
        assertEquals(Set.of(), library.descriptor().opens());
    }
}
