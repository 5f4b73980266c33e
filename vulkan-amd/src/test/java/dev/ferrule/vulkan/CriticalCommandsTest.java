package dev.ferrule.vulkan;

import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.vulkan.ValidatedDevice.HostBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The property is read once, so the commands run in a JVM of their own. */
class CriticalCommandsTest {
    @Test
    void commandsGiveTheSameResultsAsCriticalCalls() throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dferrule.vulkan.criticalCommands=true",
                        "--class-path=" + System.getProperty("java.class.path"),
                        getClass().getName())
                .redirectErrorStream(true)
                .start();

        String output = jvm.inputReader().readAllAsString();

        assertEquals(0, jvm.waitFor(), output);
    }

    public static void main(String[] args) {
        int count = 600; // the first few hundred leaves are still plain calls
        ValidatedDevice vk = new ValidatedDevice();
        vk.beforeEach(null);
        HostBuffer buffer = vk.hostBuffer(count * 4L, VK_BUFFER_USAGE_TRANSFER_DST_BIT);

        vk.run(commands -> {
            for (int i = 0; i < count; i++) {
                vkCmdSetLineWidth(commands, 1);
                vkCmdSetStencilReference(commands, VK_STENCIL_FACE_BACK_BIT, i);
                vkCmdFillBuffer(commands, buffer.handle(), i * 4L, 4, -i);
            }
        });

        assertArrayEquals(IntStream.range(0, count).map(i -> -i).toArray(), vk.readInts(buffer, count));
        vk.afterEach(null);
    }
}
