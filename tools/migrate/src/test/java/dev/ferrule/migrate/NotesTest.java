package dev.ferrule.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.migrate.Project.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotesTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path temporary) throws IOException {
        project = new Project(temporary);
    }

    @Test
    void settingThatNoLongerReachesFerruleNamesItsProperty() throws IOException {
        project.add("App.java", """
                import org.lwjgl.system.*;
                class App {
                    void run(MemoryStack stack) {
                        Configuration.DEBUG_MEMORY_ALLOCATOR.set(true);
                        Configuration.GLFW_CHECK_THREAD0.set(false);
                        System.setProperty("org.lwjgl.vulkan.libname", "libvulkan.so");
                    }
                }
                """);

        Run run = project.migrate();

        run.assertSays("App.java:5: Configuration.DEBUG_MEMORY_ALLOCATOR now reaches only LWJGL."
                + " For Ferrule, run with -Dferrule.debug=true.");
        run.assertDoesNotSay("App.java:6:");
        run.assertSays("App.java:7: org.lwjgl.vulkan.libname now reaches only LWJGL.");
    }

    @Test
    void freeThatServesBothAllocatorsIsListed() throws IOException {
        project.add("App.java", """
                import static org.lwjgl.stb.STBImage.*;
                import static org.lwjgl.system.MemoryUtil.*;
                class App {
                    void run(boolean blank, int[] n) {
                        var pixels = blank ? memCalloc(4) : stbi_load("a", n, n, n, 4);
                        memFree(pixels);
                        stbi_image_free(pixels);
                    }
                }
                """);

        Run run = project.migrate();

        run.assertSays("App.java:6: this can be given memory that LWJGL allocated");
        run.assertSays("App.java:7: this can be given memory that Ferrule allocated");
    }

    @Test
    void whatWillNotCompileIsListedOnEveryRun() throws IOException {
        project.add("App.java", """
                import static org.lwjgl.system.MemoryUtil.*;
                import org.lwjgl.system.Struct;
                class App {
                    Object allocator = getAllocator();
                    Struct<?> image = org.lwjgl.glfw.GLFWImage.create();
                    java.util.function.Supplier<Object> old = org.lwjgl.vulkan.VkExtent2D::callocStack;
                    abstract class Mine extends org.lwjgl.system.Pointer.Default { Mine() { super(1); } long at = address; }
                }
                """);

        for (Run run : List.of(project.migrate(), project.run())) {
            run.assertSays("App.java:4: Ferrule has no getAllocator. Call nmemAlloc");
            run.assertSays("App.java:5: LWJGL's org.lwjgl.glfw.GLFWImage is used as Ferrule's");
            run.assertSays("Declare the target as org.lwjgl.system.Struct");
            run.assertSays("App.java:6: Ferrule has no callocStack.");
            run.assertSays("App.java:7: Ferrule has no address. Call the method of the same name.");
        }
    }

    @Test
    void constantThatGrewSinceLwjgl33IsListedButOtherErrorsAreNot() throws IOException {
        project.add("App.java", """
                class App {
                    int type = org.lwjgl.opencl.CL10.CL_DEVICE_TYPE_GPU;
                    int time = System.nanoTime();
                }
                """);

        Run run = project.migrate();

        run.assertSays("App.java:2: this value is a long in Ferrule");
        run.assertDoesNotSay("App.java:3:");
    }

    @Test
    void classNamedInAStringIsListed() throws IOException {
        project.add("App.java", "class App {\n String name = \"org.lwjgl.opencl.CL10\"; }");

        project.migrate().assertSays("App.java:2: this string names a class that has moved");
    }

    @Test
    void noteThatRepeatsIsPrintedOnceWithItsPlaces() throws IOException {
        String name = "\n String %s = \"org.lwjgl.opencl.CL10\";";
        project.add("A.java", "class A {" + name.formatted("a") + name.formatted("b") + "}");
        project.add("B.java", "class B {" + name.formatted("a") + "}");

        List<String> lines = project.migrate()
                .output()
                .lines()
                .dropWhile(line -> !line.contains("has moved"))
                .toList();

        assertTrue(lines.get(1).endsWith("A.java:2, 3") && lines.get(2).endsWith("B.java:2"), lines.toString());
        assertEquals(
                1, lines.stream().filter(line -> line.contains("has moved")).count());
    }

    @Test
    void nativesThatFerruleLoadsAreKept() throws IOException {
        project.add("App.java", "class App { int n = org.lwjgl.util.shaderc.Shaderc.shaderc_compute_shader; }");

        Run run = project.run();

        run.assertSays("- implementation(\"org.lwjgl:lwjgl-shaderc\")");
        run.assertSays("Keep the natives of lwjgl-shaderc");
    }

    @Test
    void fileThatNamesFerruleKeepsItsLwjglNames() throws IOException {
        String both =
                "import org.lwjgl.PointerBuffer;\nclass App { dev.ferrule.PointerBuffer mine; PointerBuffer twin; }";
        project.add("App.java", both);

        project.migrate().assertSays("App.java:1: this file names Ferrule already");

        assertEquals(both, project.text("App.java"));
    }

    @Test
    void endsWithTheBuildChanges() throws IOException {
        project.add("App.java", "class App { int n = org.lwjgl.opencl.CL10.CL_SUCCESS; }");

        Run run = project.run();

        run.assertSays("+ <dependency><groupId>dev.ferrule</groupId><artifactId>ferrule-opencl-amd</artifactId>");
        run.assertSays("- <dependency><groupId>org.lwjgl</groupId><artifactId>lwjgl</artifactId>");
        run.assertSays("+ implementation(\"dev.ferrule:ferrule-opencl-amd:0.");
        run.assertSays("- implementation(\"org.lwjgl:lwjgl-opencl\")");
        run.assertDoesNotSay("vulkan");
        assertTrue(run.output().endsWith("--enable-native-access=dev.ferrule\n"), run.output());
    }
}
