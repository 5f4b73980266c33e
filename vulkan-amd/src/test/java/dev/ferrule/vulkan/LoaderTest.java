package dev.ferrule.vulkan;

import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.vulkan.VK14.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.mockito.Mockito.mock;

import dev.ferrule.system.FunctionProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoaderTest {
    @BeforeEach
    @AfterEach
    void forgetTheLoader() {
        VK.destroy();
    }

    @Test
    void loadsAtTheFirstCall() {
        int[] version = new int[1];

        assertEquals(VK_SUCCESS, vkEnumerateInstanceVersion(version));

        assertEquals(version[0], VK.getInstanceVersionSupported());
        assertEquals(1, VK_API_VERSION_MAJOR(version[0]));
        assertNotEquals(NULL, vkGetInstanceProcAddr(null, "vkCreateInstance"));
        assertEquals(NULL, vkGetInstanceProcAddr(null, "vkNoSuchFunction"));
    }

    @Test
    void secondLoaderIsRefusedUntilTheFirstIsForgotten() {
        FunctionProvider first = VK.getFunctionProvider();

        assertThrows(IllegalStateException.class, VK::create);
        VK.destroy();
        VK.create(first);

        assertSame(first, VK.getFunctionProvider());
    }

    @Test
    void failedChoiceLeavesRoomForAnother() {
        String noLoader = assertThrows(IllegalArgumentException.class, () -> VK.create(mock(FunctionProvider.class)))
                .getMessage();
        String noFile = assertThrows(UnsatisfiedLinkError.class, () -> VK.create("libno-such-vulkan.so"))
                .getMessage();

        assertTrue(noLoader.contains("vkGetInstanceProcAddr"), noLoader);
        assertTrue(noFile.contains("libno-such-vulkan.so"), noFile);
        assertTrue(VK.getInstanceVersionSupported() >= VK_API_VERSION_1_3);
    }

    @Test
    void versionNumbersComeApartAgain() {
        int version = VK_MAKE_API_VERSION(7, 127, 1000, 4000);

        assertEquals(7, VK_API_VERSION_VARIANT(version));
        assertEquals(127, VK_API_VERSION_MAJOR(version));
        assertEquals(1000, VK_API_VERSION_MINOR(version));
        assertEquals(4000, VK_API_VERSION_PATCH(version));
        assertEquals(VK_API_VERSION_1_4, VK_MAKE_VERSION(1, 4, 0));
        assertEquals(1000, VK_VERSION_MAJOR(VK_MAKE_VERSION(1000, 0, 0)));
    }
}
