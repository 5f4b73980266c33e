package sample;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sample.Shop.*;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** The ownership rules of shop.api. */
class GeneratedOwnershipTest {
    private static final AtomicLong VALUES = new AtomicLong();

    private final long thing = thing_create(fresh());

    @Test
    void theLastReleaseKillsAValueUntilCHandsItOutAgain() {
        thing_retain(thing);
        thing_destroy(thing);
        thing_use(thing);
        thing_destroy(thing);

        assertRefused("thing_destroy", () -> thing_use(thing));
        assertRefused("thing_destroy", () -> thing_destroy(thing));
        thing_use(thing_find(thing));
    }

    @Test
    void childrenDieWithAResetOrTheirParent() {
        long first = thing_create_child(thing, fresh());
        thing_reset(thing);
        long grandchild = thing_create_child(thing_create_child(thing, fresh()), fresh());

        assertRefused("thing_reset", () -> thing_use(first));
        thing_use(grandchild);
        thing_destroy(thing);
        assertRefused("thing_destroy", () -> thing_destroy(grandchild));
    }

    @Test
    void whatDependsOnADeadObjectCanOnlyBeDestroyed() {
        long user = thing_create_user(thing, fresh());
        long sibling = thing_create_sibling(user, fresh());
        long indirect = thing_create_user(sibling, fresh());
        thing_destroy(user);
        thing_use(indirect);
        thing_destroy(thing);

        assertRefused("needs a Thing", () -> thing_use(sibling));
        assertRefused("needs a Thing", () -> wrap(indirect, fresh()));
        thing_destroy(sibling);
        thing_destroy(indirect);
    }

    @Test
    void whatIsLentCannotBeDestroyedAndCanBeRecalled() {
        long part = thing_part(thing, fresh());
        long child = thing_create_child(thing, fresh());
        ByteBuffer bytes = thing_bytes(thing);

        assertEquals('l', bytes.get(0));
        assertRefused("thing_part", () -> thing_destroy(part));
        thing_refresh(thing);
        assertRefused("thing_refresh", () -> thing_use(part));
        assertThrows(IllegalStateException.class, () -> bytes.get(0));
        thing_use(child);
        thing_use(thing_part(thing, part));
        assertEquals('l', thing_bytes(thing).get(0));
    }

    @Test
    void aWrapperAdoptsOnSuccessAndConsumesOnFailure() {
        long wrapper = wrap(thing, fresh());
        thing_use(thing);
        assertRefused("thing_wrap", () -> thing_destroy(thing));

        assertEquals(0, wrap(wrapper, 0));
        assertRefused("thing_wrap", () -> thing_use(wrapper));
        assertRefused("thing_wrap", () -> thing_use(thing));
    }

    @Test
    void anAdopterCannotBeDestroyedOnceAParentHasFreedWhatItAdopted() {
        long wrapper = wrap(thing_create_child(thing, fresh()), fresh());
        thing_destroy(thing);

        assertRefused("owns a Thing", () -> thing_destroy(wrapper));
    }

    @Test
    void anArrayIsReleasedWholeOrNotAtAll() {
        long other = thing_create(fresh());
        thing_destroy(other);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            assertRefused("thing_destroy", () -> things_destroy(stack.pointers(thing, other)));
            things_destroy(stack.pointers(thing));
        }
        assertRefused("things_destroy", () -> thing_use(thing));
    }

    @Test
    void thePopOfKeptMemorySpoilsItsKeeper() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            thing_keep(thing, stack.calloc(4));
            thing_use(thing);
        }
        assertRefused("still needs memory", () -> thing_use(thing));
        thing_destroy(thing);
    }

    @Test
    void aLambdaLivesUntilItsLastKeeperIsGone() {
        List<Long> heard = new ArrayList<>();
        thing_listen(thing, given -> heard.add(given) ? 0 : given);
        long clone = thing_create_clone(thing, fresh());
        thing_destroy(thing);
        thing_notify(0);
        thing_destroy(clone);

        assertRefused("was freed", () -> thing_notify(0));
        assertEquals(List.of(0L), heard);
    }

    @Test
    void aLambdaThatFiresOnceIsFreedThen() {
        thing_listen_once(_ -> 0);
        thing_notify(0);

        assertRefused("was freed", () -> thing_notify(0));
    }

    @Test
    void aCallbackOwnsWhatItIsGivenUnlessItReturnsThat() {
        long returned = fresh();
        thing_listen(thing, given -> given == returned ? given : 0);
        long kept = fresh();
        thing_notify(kept);
        thing_notify(returned);

        thing_destroy(kept);
        assertRefused("thing_destroy", () -> thing_use(kept));
        thing_destroy(returned);
        thing_use(returned);
    }

    private static long fresh() {
        return VALUES.incrementAndGet();
    }

    private static long wrap(long inner, long value) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer wrapper = stack.callocPointer(1);
            thing_wrap(inner, value, wrapper);
            return wrapper.get(0);
        }
    }

    private static void assertRefused(String words, Executable call) {
        String message =
                String.valueOf(assertThrows(IllegalStateException.class, call).getMessage());
        assertTrue(message.contains(words), message);
    }
}
