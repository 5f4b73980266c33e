package dev.ferrule.safety;

import static dev.ferrule.safety.Messages.assertDead;
import static dev.ferrule.safety.Messages.assertRefused;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.*;
import static dev.ferrule.vulkan.VK11.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.BufferUtils;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Struct;
import dev.ferrule.vulkan.*;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The tags and order of {@code pNext} chains. */
class ChainTest {
    private final VkPhysicalDeviceFeatures2 features = VkPhysicalDeviceFeatures2.create();
    private final VkPhysicalDeviceMultiviewFeatures multiview = VkPhysicalDeviceMultiviewFeatures.create();
    private final VkPhysicalDevice16BitStorageFeatures storage = VkPhysicalDevice16BitStorageFeatures.create();
    private final VkPhysicalDeviceProtectedMemoryFeatures guarded = VkPhysicalDeviceProtectedMemoryFeatures.create();

    private static void assertChain(Struct<?> root, Struct<?>... expected) {
        List<Long> actual = new ArrayList<>();
        for (long next = memGetAddress(root.address() + 8);
                next != 0 && actual.size() < 9;
                next = memGetAddress(next + 8)) {
            actual.add(next);
        }
        assertEquals(Stream.of(expected).map(Struct::address).toList(), actual);
    }

    private void query() {
        vkGetPhysicalDeviceFeatures2(Gpu.PHYSICAL, features);
    }

    @Test
    void missingTagsAreFilledIn() {
        features.pNext(multiview);

        query();

        assertEquals(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, features.sType());
        assertTrue(multiview.multiview());
    }

    @Test
    void missingTagBehindARawAddressIsRefused() {
        features.pNext(multiview.address());

        assertRefused(
                IllegalArgumentException.class, this::query, "VkPhysicalDeviceFeatures2.pNext", "sType$Default()");
    }

    @Test
    void wrongTagIsRefusedUntilItIsMended() {
        features.sType(VK_STRUCTURE_TYPE_SUBMIT_INFO).pNext(multiview);
        assertRefused(IllegalArgumentException.class, this::query, "VkPhysicalDeviceFeatures2.sType");

        features.sType$Default();
        multiview.sType(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES);
        assertRefused(IllegalArgumentException.class, this::query, "sType at VkPhysicalDeviceFeatures2.pNext");

        multiview.sType$Default();
        query();
        assertTrue(multiview.multiview());
    }

    @Test
    void wrongTagIsRefusedBehindARawAddressOnTheStack() {
        try (MemoryStack stack = stackPush()) {
            features.pNext(VkPhysicalDeviceMultiviewFeatures.calloc(stack)
                    .sType(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES)
                    .address());

            assertRefused(IllegalArgumentException.class, this::query, "sType$Default()");
        }
    }

    @Test
    void rawAddressOnTheStackDiesWithItsFrame() {
        long address;
        try (MemoryStack stack = stackPush()) {
            address = VkPhysicalDeviceMultiviewFeatures.calloc(stack)
                    .sType$Default()
                    .address();
            features.pNext(address);
            query();
        }

        assertDead(this::query, "VkPhysicalDeviceFeatures2.pNext", "popped");
        assertDead(() -> features.pNext(address), "popped");
    }

    @Test
    void addingAStructAgainChangesNothing() {
        for (int round = 0; round < 3; round++) {
            features.pNext(multiview).pNext(storage).pNext(guarded);
        }

        assertChain(features, guarded, storage, multiview);
    }

    @Test
    void loopOfRawAddressesIsRefused() {
        features.pNext(multiview
                .sType$Default()
                .pNext(storage.sType$Default().pNext(multiview.address()).address()));

        assertRefused(IllegalArgumentException.class, this::query, "loop");
    }

    @Test
    void ownTailComesAlongAndNeighboursDoNot() {
        features.pNext(multiview).pNext(storage);

        VkDeviceCreateInfo first = VkDeviceCreateInfo.create().pNext(guarded).pNext(features);
        assertChain(first, features, storage, multiview, guarded);

        VkDeviceCreateInfo second = VkDeviceCreateInfo.create().pNext(features);
        assertChain(second, features, storage, multiview);

        assertChain(VkDeviceCreateInfo.create().pNext(storage), storage);
    }

    @Test
    void tailThatIsInTheChainAlreadyMakesNoLoop() {
        features.pNext(multiview);

        assertChain(VkDeviceCreateInfo.create().pNext(multiview).pNext(features), features, multiview);
    }

    @Test
    void deadOwnTailIsRefused() {
        try (MemoryStack stack = stackPush()) {
            features.pNext(VkPhysicalDeviceMultiviewFeatures.calloc(stack));
        }

        assertDead(() -> VkDeviceCreateInfo.create().pNext(features), "tail", "popped");
    }

    @Test
    void keptRootTakesANewStackStructInEachFrame() {
        for (int round = 0; round < 3; round++) {
            try (MemoryStack stack = stackPush()) {
                VkPhysicalDeviceMultiviewFeatures fresh = VkPhysicalDeviceMultiviewFeatures.calloc(stack);
                features.pNext(fresh);
                query();
                assertChain(features, fresh);
            }
        }
    }

    @Test
    void garbageInAContainerIsNoTail() {
        ByteBuffer garbage = BufferUtils.createByteBuffer(VkPhysicalDeviceMultiviewFeatures.SIZEOF);
        memSet(garbage, 0x41);
        VkPhysicalDeviceMultiviewFeatures over = new VkPhysicalDeviceMultiviewFeatures(garbage).sType$Default();

        assertChain(features.pNext(over), over);
    }

    @Test
    void requiredPointerIsCheckedAlongTheChain() {
        VkInstanceCreateInfo info = VkInstanceCreateInfo.create().pNext(VkDebugUtilsMessengerCreateInfoEXT.create());

        assertRefused(
                NullPointerException.class,
                () -> Gpu.createAndDestroy(info),
                "VkDebugUtilsMessengerCreateInfoEXT.pfnUserCallback");
        assertRefused(NullPointerException.class, () -> memCheckedAddress(info), "pfnUserCallback");
    }
}
