package dev.ferrule.examples.window;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.SharedLibrary;
import dev.ferrule.util.shaderc.Shaderc;
import dev.ferrule.vulkan.VK;
import dev.ferrule.vulkan.VK10;
import dev.ferrule.vulkan.util.Handles;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs in LWJGL's names, run before and after {@code migrate}. */
class MigrationTest {
    private static final String PACKAGE = "triangle";
    private static final List<String> FERRULE = Stream.of(PointerBuffer.class, VK.class, Shaderc.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .map(location -> Path.of(URI.create(location.toString())).toString())
            .toList();

    @TempDir
    Path folder;

    @Test
    void windowMigratesWithNoHandEditAndDrawsTheSamePicture() throws IOException, InterruptedException {
        writeInLwjglNames(
                "main", "TriangleWindow", "Instance", "Gpu", "Swapchain", "Renderer", "TrianglePipeline", "Results");
        writeInLwjglNames("test", "ResizeTour");
        addProgram("FrameTimer");

        try (var display = new VirtualDisplay(folder)) {
            List<BufferedImage> before = display.tour(compile("before", jars("lwjgl.*")), lwjglLoader(), PACKAGE);
            migrate();
            // As the command says, LWJGL's Vulkan and shaderc can now go.
            List<BufferedImage> after =
                    display.tour(compile("after", withFerrule(jars("lwjgl(-glfw)?-\\d.*"))), Map.of(), PACKAGE);

            for (int shot = 0; shot < before.size(); shot++) {
                assertArrayEquals(pixels(before.get(shot)), pixels(after.get(shot)));
            }
            assertEquals(0xFF333333, after.getFirst().getRGB(0, 0));
        }
    }

    @Test
    void programWithVmaMigratesWithNoHandEditAndPrintsTheSame() throws IOException, InterruptedException {
        writeInLwjglNames("main", "Instance", "Gpu", "Results");
        addProgram("VmaOnLwjgl");
        String main = PACKAGE + ".VmaOnLwjgl";

        String before = Jvm.run(compile("before", jars("lwjgl.*")), lwjglLoader(), main);
        migrate();
        String after = Jvm.run(compile("after", withFerrule(jars("lwjgl.*"))), Map.of(), main);

        assertEquals(
                List.of("Validation is on.", "7 7 7 7 in 1 allocation"),
                before.lines().toList());
        assertEquals(before, after);
    }

    @Test
    void bridgeAnswersEveryCallOnTheModulePath() throws IOException, InterruptedException {
        // GLFW gives no cause where Vulkan is absent, and the test is skipped by that cause.
        VK10.vkDestroyInstance(Handles.createInstance(VK10.VK_API_VERSION_1_0, List.of(), List.of()), null);
        writeInLwjglNames("main", "Instance", "Gpu", "Results");
        addProgram("GlfwOnLwjgl");
        Files.writeString(
                sources().resolve("module-info.java"),
                "module triangle { requires org.lwjgl.glfw; requires org.lwjgl.vulkan; }");

        migrate();

        List<String> modules = withFerrule(jars("lwjgl(-glfw)?-\\d.*"));
        List<String> modulePath = Jvm.compile(sources(), "--module-path", modules, folder.resolve("after"));
        try (var display = new VirtualDisplay(folder)) {
            String output = display.run(
                    List.of("."),
                    Map.of(),
                    "--enable-native-access=dev.ferrule,org.lwjgl,org.lwjgl.glfw",
                    "--module-path=" + String.join(File.pathSeparator, modulePath),
                    "--add-modules=ALL-MODULE-PATH",
                    "--module=triangle/triangle.GlfwOnLwjgl");
            assertEquals(
                    List.of("Validation is on.", "supported true, presents true, finds true true, misses true"),
                    output.lines().toList());
        }
    }

    private void addProgram(String name) throws IOException {
        Files.copy(Path.of("src/test/resources", name + ".java"), sources().resolve(PACKAGE + "/" + name + ".java"));
    }

    private Path sources() {
        return folder.resolve("src");
    }

    private void writeInLwjglNames(String sourceSet, String... classes) throws IOException {
        Path target = Files.createDirectories(sources().resolve(PACKAGE));
        for (String name : classes) {
            String text = Files.readString(
                            Path.of("src", sourceSet, "java/dev/ferrule/examples/window", name + ".java"))
                    .replaceAll(
                            "import (static )?dev\\.ferrule(?!\\.examples)(\\.[\\w.]+)?\\.[\\w*]+;",
                            "import $1org.lwjgl$2.*;")
                    .replace("dev.ferrule.examples.window", PACKAGE)
                    .replace("org.lwjgl.glfw.GLFWErrorCallback;", "org.lwjgl.glfw.*;")
                    .replaceAll("\\R", "\r\n");
            Files.writeString(target.resolve(name + ".java"), text);
        }
    }

    private void migrate() throws IOException, InterruptedException {
        String report = Jvm.run(
                Jvm.CLASS_PATH,
                Map.of(),
                "-Dferrule.jars=" + String.join(File.pathSeparator, FERRULE),
                "dev.ferrule.migrate.Main",
                "--write",
                sources().toString());
        assertTrue(report.startsWith("Wrote "), report);
        assertFalse(report.contains("To do by hand"), report);
    }

    private List<String> compile(String name, List<String> classPath) throws IOException {
        return Jvm.compile(sources(), "--class-path", classPath, folder.resolve(name));
    }

    private static List<String> jars(String namePattern) {
        return Jvm.CLASS_PATH.stream()
                .filter(entry -> Path.of(entry).getFileName().toString().matches(namePattern + "|jspecify.*"))
                .toList();
    }

    private static List<String> withFerrule(List<String> jars) {
        return Stream.concat(FERRULE.stream(), jars.stream()).toList();
    }

    /** The system may have no Vulkan loader, so LWJGL is given the one that Ferrule finds. */
    private static Map<String, String> lwjglLoader() {
        String loader = ((SharedLibrary) VK.getFunctionProvider()).getPath();
        return Map.of("LD_LIBRARY_PATH", String.valueOf(Path.of(loader).getParent()));
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
