package dev.ferrule.generator;

import static dev.ferrule.generator.Fixtures.generate;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.generator.model.DescriptionException;
import org.junit.jupiter.api.Test;

/** The faults that an ownership rule can have. */
class OwnershipRulesTest {
    private static final String TYPES = "package p @destructors=*_free\ntype Thing: void* @tracked\n";

    @Test
    void aDestructorNeedsARuleOrAReason() {
        assertFault("function thing_free: void\n  thing: Thing", "t.api:3: ", "named like a destructor");
        assertTrue(
                source("function thing_free: void\n  thing: Thing @releases").contains("HandleTable.checkAndRelease("));
        assertTrue(source("function thing_free: void @untracked=why\n  thing: Thing")
                .contains("thing_free("));
    }

    @Test
    void aRuleNeedsATrackedType() {
        assertFault("function f: int @creates", "no @tracked type");
        assertFault("function f: void\n  n: int @releases", "not @tracked");
        assertFault("function f: void\n  n: int* @len=1 @creates", "pointer to a @tracked type");
        assertFault("callback C: void\n  n: int @creates", "@tracked type");
    }

    @Test
    void aMisspeltReferenceOrConditionIsNamed() {
        assertFault("function f: Thing @borrowed=absent", "no parameter absent");
        assertFault("function f: void\n  thing: Thing @releases=sometimes", "success, failure, owned");
    }

    private static String source(String text) {
        return String.valueOf(generate(TYPES + text).get("java/p/T.java"));
    }

    private static void assertFault(String text, String... parts) {
        String message = String.valueOf(
                assertThrows(DescriptionException.class, () -> source(text)).getMessage());
        for (String part : parts) {
            assertTrue(message.contains(part), message);
        }
    }
}
