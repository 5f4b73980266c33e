package dev.ferrule.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.migrate.Project.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrossingsTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path temporary) throws IOException {
        project = new Project(temporary);
    }

    private static final String ICON = """
            package app;
            import org.lwjgl.glfw.*;
            import org.lwjgl.system.MemoryStack;
            class Icon {
                static void set(long window) {
                    try (MemoryStack stack = MemoryStack.stackPush()) {
                        GLFW.glfwSetWindowIcon(window, GLFWImage.malloc(1, stack));
                    }
                }
            }
            """;

    @ParameterizedTest
    @ValueSource(strings = {"", "package app;"})
    void glfwVulkanGetsABridgeHoweverItIsNamed(String packageLine) throws IOException {
        String folder = packageLine.isEmpty() ? "" : "app/";
        String call = "glfwCreateWindowSurface((org.lwjgl.vulkan.VkInstance) null, 0, null, new long[1]); }";
        project.add(folder + "A.java", packageLine + "import org.lwjgl.glfw.*; class A { int r = GLFWVulkan." + call);
        project.add(
                folder + "B.java",
                packageLine + "import static org.lwjgl.glfw.GLFWVulkan.*; class B { int r = " + call);
        project.add(folder + "C.java", packageLine + "class C { int r = org.lwjgl.glfw.GLFWVulkan." + call);

        Run run = project.migrateWithNoHandEdit();

        run.assertSays((packageLine.isEmpty() ? "bridge" : "app") + "/GLFWVulkan.java");
        run.assertSays("- implementation(\"org.lwjgl:lwjgl-vulkan\")");
    }

    @Test
    void bridgeNeverReplacesAUsersClass() throws IOException {
        String own = "package app; class GLFWVulkan { boolean ok = org.lwjgl.glfw.GLFWVulkan.glfwVulkanSupported(); }";
        project.add("app/GLFWVulkan.java", own);

        project.migrateWithNoHandEdit();

        assertEquals(own.replace("org.lwjgl.glfw", "app.bridge"), project.text("app/GLFWVulkan.java"));
    }

    @Test
    void vmaGetsTwinsOfHandlesStructsAndPointerBuffers() throws IOException {
        project.add("app/Main.java", "package app; class Main {}");
        project.add("app/gpu/Memory.java", """
                package app.gpu;
                import org.lwjgl.*;
                import org.lwjgl.system.*;
                import org.lwjgl.util.vma.*;
                import org.lwjgl.vulkan.*;
                class Memory {
                    void allocate(VkDevice device, VkBufferCreateInfo info, MemoryStack stack) {
                        var settings = VmaAllocatorCreateInfo.callocStack(stack).device(device);
                        VkAllocationCallbacks callbacks = settings.pAllocationCallbacks();
                        settings.pAllocationCallbacks(settings.pAllocationCallbacks());
                        PointerBuffer out = stack.mallocPointer(1);
                        Vma.vmaCreateBuffer(1, info, VmaAllocationCreateInfo.create(), stack.longs(0), out, null);
                        Vma.vmaGetHeapBudgets(1, VmaBudget.calloc(16, stack));
                    }
                }
                """);

        project.migrateWithNoHandEdit();

        for (String code : List.of(
                "import app.LwjglTwins;",
                "LwjglTwins.calloc(VmaAllocatorCreateInfo::new, VmaAllocatorCreateInfo.SIZEOF, stack)",
                ".device(LwjglTwins.toLwjgl(device));",
                "callbacks = LwjglTwins.toFerrule(settings.pAllocationCallbacks());",
                "settings.pAllocationCallbacks(settings.pAllocationCallbacks());",
                "(1, LwjglTwins.toLwjgl(info), ",
                "stack.longs(0), LwjglTwins.toLwjgl(out), null);",
                "LwjglTwins.calloc(VmaBudget.Buffer::new, VmaBudget.SIZEOF, 16, stack)")) {
            project.assertHas("app/gpu/Memory.java", code);
        }
    }

    @Test
    void lwjglsObjectsCanStillBeHeldAsGeneralTypes() throws IOException {
        project.add("app/App.java", """
                package app;
                import java.util.*;
                import org.lwjgl.glfw.*;
                import org.lwjgl.system.*;
                import org.lwjgl.vulkan.*;
                class App {
                    Callback debug = org.lwjgl.opengl.GLUtil.setupDebugMessageCallback();
                    List<NativeResource> owned = new ArrayList<>();
                    NativeResource run(MemoryStack stack, GLFWImage image) {
                        owned.add(VkExtent2D.calloc());
                        owned.add(image);
                        stack.pointers(image);
                        MemoryUtil.memSet(image, 0);
                        debug = GLFWErrorCallback.createPrint();
                        return GLFW.glfwSetErrorCallback(null);
                    }
                }
                """);

        project.migrateWithNoHandEdit();

        project.assertHas("app/App.java", " org.lwjgl.system.Callback debug = ");
        project.assertHas("app/App.java", "owned.add(VkExtent2D.calloc());");
        project.assertHas("app/App.java", "owned.add(LwjglTwins.asResource(image));");
        project.assertHas("app/App.java", " org.lwjgl.system.MemoryUtil.memSet(image, 0);");
    }

    @Test
    void laterRunAddsToTheTwinsThatAreThere() throws IOException {
        String start = "package app; import org.lwjgl.*; import org.lwjgl.glfw.GLFW; import org.lwjgl.util.vma.Vma;";
        project.add("app/A.java", start + "class A { PointerBuffer monitors = GLFW.glfwGetMonitors(); }");
        project.migrateWithNoHandEdit();
        project.add("app/B.java", start + "class B { int map(PointerBuffer p) { return Vma.vmaMapMemory(1, 2, p); } }");

        project.migrateWithNoHandEdit();

        project.assertHas("app/LwjglTwins.java", "toFerrule(org.lwjgl.PointerBuffer ");
        project.assertHas("app/LwjglTwins.java", "toLwjgl(dev.ferrule.PointerBuffer ");
    }

    @Test
    void fileThatServesOnlyLwjglsModulesStays() throws IOException {
        String model = """
                package app;
                import org.lwjgl.PointerBuffer;
                import org.lwjgl.assimp.*;
                class Model {
                    static AIMesh first(AIScene scene) {
                        PointerBuffer meshes = scene.mMeshes();
                        return AIMesh.create(meshes.get(0));
                    }
                }
                """;
        project.add("app/Model.java", model);
        project.add("app/Icon.java", ICON);

        project.migrateWithNoHandEdit().assertSays("Left with LWJGL");

        assertEquals(model, project.text("app/Model.java"));
        assertEquals(ICON, project.text("app/Icon.java"));
    }

    @Test
    void fileMovesIfAnotherMayUseItsStackFrame() throws IOException {
        project.add("app/Icon.java", ICON);
        project.add(
                "app/Text.java",
                "package app; class Text { Object name() { return org.lwjgl.system.MemoryStack.stackUTF8(\"a\"); } }");

        project.migrateWithNoHandEdit();

        project.assertHas("app/Icon.java", "import dev.ferrule.system.MemoryStack;");
    }

    @Test
    void fileMovesIfItIsHandedAStack() throws IOException {
        project.add("Icon.java", """
                import org.lwjgl.system.MemoryStack;
                class Icon { Object make(MemoryStack stack) { return org.lwjgl.glfw.GLFWImage.malloc(stack); } }
                """);
        project.add("App.java", "class App { Object icon = new Icon().make(org.lwjgl.system.MemoryStack.create()); }");

        project.migrateWithNoHandEdit();

        project.assertHas("Icon.java", "import dev.ferrule.system.MemoryStack;");
    }

    @Test
    void allocationAndItsFreeMoveTogether() throws IOException {
        project.add(
                "app/Icon.java",
                ICON.replace(
                        "class Icon {",
                        "class Icon { void drop(java.nio.ByteBuffer b) {"
                                + " org.lwjgl.system.MemoryUtil.memFree(b); }"));
        project.add(
                "app/App.java",
                "package app; class App { void run() { new Icon().drop(org.lwjgl.system.MemoryUtil.memAlloc(4)); } }");

        project.migrateWithNoHandEdit();

        project.assertHas("app/Icon.java", "dev.ferrule.system.MemoryUtil.memFree(b)");
        project.assertHas("app/App.java", "dev.ferrule.system.MemoryUtil.memAlloc(4)");
    }

    @Test
    void memoryFromLwjglIsStillFreedByLwjgl() throws IOException {
        project.add("Image.java", """
                record Image(java.nio.ByteBuffer pixels) {
                    static Image load(int[] n) { return new Image(org.lwjgl.stb.STBImage.stbi_load("a", n, n, n, 4)); }
                }
                """);
        project.add("App.java", """
                import static org.lwjgl.system.MemoryUtil.*;
                class App {
                    void run() {
                        var copy = memAlloc(4);
                        memFree(Image.load(new int[1]).pixels().rewind());
                        memFree(copy);
                    }
                }
                """);

        project.migrateWithNoHandEdit();

        project.assertHas("App.java", " org.lwjgl.system.MemoryUtil.memFree(Image.load(");
        project.assertHas("App.java", " memFree(copy);");
    }

    @Test
    void missingLibraryDoesNotHideACrossing() throws IOException {
        project.add("App.java", """
                import org.joml.Vector3f;
                import org.lwjgl.PointerBuffer;
                class App {
                    void run(Vector3f v, PointerBuffer out) {
                        v.each(() -> org.lwjgl.util.vma.Vma.vmaMapMemory(v.id(), 2, out));
                    }
                }
                """);

        Run run = project.migrate();

        project.assertHas("App.java", "vmaMapMemory(v.id(), 2, LwjglTwins.toLwjgl(out))");
        run.assertSays("--class-path:\n  org.joml\n".replace("\n", System.lineSeparator()));
        run.assertDoesNotSay("To do by hand");
    }
}
