package dev.ferrule.generator;

import static dev.ferrule.generator.Fixtures.generate;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.generator.model.DescriptionException;
import org.junit.jupiter.api.Test;

/** No pointer or handle goes unchecked because its condition was forgotten. */
class IgnoredMembersTest {
    private static String outer(String member) {
        return generate("""
                type Handle: uint64_t @required
                struct Inner
                  handle: Handle
                struct Outer
                  kind: int @ignored
                """ + "  " + member).get("java/p/Outer.java");
    }

    @Test
    void anIgnoredPointerOrHandleNeedsAConditionOrAReason() {
        for (String type : new String[] {"const int* @len=1", "void* @raw", "Handle", "Inner"}) {
            String member = "item: " + type + " @ignored";
            String message = assertThrows(DescriptionException.class, () -> outer(member))
                    .getMessage();

            assertTrue(message.contains("item: it is @ignored"), message);
            assertFalse(outer(member + " @unknowable=why").contains("static void check("));
        }
        assertTrue(outer("item: Handle @ignored @when=\"kind == 1\"").contains("if (nkind(struct) == 1)"));
    }
}
