package dev.ferrule.migrate;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwinChecksTest {
    @ParameterizedTest
    @ValueSource(strings = {"Vma.vmaCreateBuffer(1, infos.get(0), null, null, null, null)", "Engine.take(infos)"})
    void aDeadChainIsRefusedOnItsWayToLwjgl(String call, @TempDir Path temporary) throws IOException {
        Project project = new Project(temporary);
        project.add("app/Engine.java", """
                package app;
                class Engine {
                    dev.ferrule.PointerBuffer keepsThisFileAsItIs;
                    static void take(org.lwjgl.vulkan.VkBufferCreateInfo.Buffer infos) {}
                }
                """);
        project.add("app/App.java", """
                package app;
                import org.lwjgl.util.vma.Vma;
                import org.lwjgl.vulkan.*;
                public class App implements Runnable {
                    public void run() {
                        var next = VkExternalMemoryBufferCreateInfo.calloc().sType$Default();
                        var infos = VkBufferCreateInfo.create(1).sType$Default().pNext(next);
                        next.free();
                        %s;
                    }
                }
                """.formatted(call));
        project.migrate();
        project.assertCompiles();

        String message = assertThrows(IllegalStateException.class, () -> project.runCompiled("app.App"))
                .getMessage();

        assertTrue(message.contains("pNext") && message.contains("freed"), message);
    }
}
