package dev.ferrule.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.migrate.Project.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamesTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path temporary) throws IOException {
        project = new Project(temporary);
    }

    @Test
    void movesImportsAndQualifiedNamesButNoCommentOrString() throws IOException {
        String template = """
                import static @.vulkan.VK10.*;
                import static @.system.MemoryUtil.NULL;
                import   @.opencl.CL10 ;  // was org.lwjgl.opencl.CL10
                import @.vulkan.VkExtent2D.Buffer;
                import org.lwjgl.glfw.GLFW;

                /** See {@link org.lwjgl.vulkan.VK10}. */
                class App {
                \tString name = "uses org.lwjgl.vulkan.VK10";
                \tjava.util.List<@.PointerBuffer> pointers;
                \tint kind = @.util.shaderc.Shaderc.shaderc_vertex_shader + org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO;
                }""";
        project.add("App.java", template.replace("@.", "org.lwjgl."));

        project.migrateWithNoHandEdit();

        assertEquals(template.replace("@.", "dev.ferrule."), project.text("App.java"));
    }

    @Test
    void keepsWhatStandsInsideAName() throws IOException {
        project.add("App.java", "import org /* a */ .\n  lwjg\\u006c.PointerBuffer;\nclass App {}\n");

        project.migrateWithNoHandEdit();

        assertEquals("import dev /* a */ .\n  ferrule.PointerBuffer;\nclass App {}\n", project.text("App.java"));
    }

    @Test
    void wildcardGivesWayToImportsForWhatFerruleLacks() throws IOException {
        String body = """
                class App {
                    PointerBuffer pointers = MemoryUtil.memAllocPointer(1);
                    String version = Version.getVersion();
                    boolean debug = Configuration.DEBUG.get(false);
                }
                """;
        project.add("App.java", "import org.lwjgl.*;\nimport org.lwjgl.system.*;\nimport org.lwjgl.llvm.*;\n" + body);

        project.migrateWithNoHandEdit();

        assertEquals("""
                import org.lwjgl.Version;
                import dev.ferrule.*;
                import org.lwjgl.system.Configuration;
                import dev.ferrule.system.*;
                import dev.ferrule.llvm.*;
                """ + body, project.text("App.java"));
    }

    @Test
    void usersOwnClassOutranksOneBehindAWildcard() throws IOException {
        project.add("app/Configuration.java", "package app; class Configuration { static int width; }");
        project.add(
                "app/App.java",
                "package app; import org.lwjgl.system.*; class App { MemoryStack s; int w = Configuration.width; }");

        project.migrateWithNoHandEdit();

        project.assertHas("app/App.java", "package app; import dev.ferrule.system.*; class");
    }

    @Test
    void usersPackageUnderLwjglsNameStays() throws IOException {
        project.add("org/lwjgl/vulkan/awt/Canvas.java", "package org.lwjgl.vulkan.awt; public class Canvas {}");
        String user = "package org.lwjgl.demo; import org.lwjgl.vulkan.awt.*; class App { Canvas canvas; }";
        project.add("org/lwjgl/demo/App.java", user);

        project.migrateWithNoHandEdit();

        assertEquals(user, project.text("org/lwjgl/demo/App.java"));
    }

    @Test
    void rewritesEveryFormOfTheOldStackCalls() throws IOException {
        project.add("App.java", """
                import org.lwjgl.system.MemoryStack;
                import org.lwjgl.vulkan.*;
                class App {
                    static int callocStack(int n) { return n; }
                    void run(MemoryStack stack, Integer n) {
                        VkExtent2D.callocStack(stack).width(App.callocStack(1));
                        VkExtent2D.mallocStack(2, stack);
                        VkOffset2D.callocStack();
                        VkOffset2D.mallocStack(n);
                    }
                }
                """);

        project.migrateWithNoHandEdit();

        project.assertHas("App.java", "VkExtent2D.calloc(stack).width(App.callocStack(1));");
        project.assertHas("App.java", "VkExtent2D.malloc(2, stack);");
        project.assertHas("App.java", "VkOffset2D.calloc(MemoryStack.stackGet());");
        project.assertHas("App.java", "VkOffset2D.malloc(n, MemoryStack.stackGet());");
    }

    @Test
    void moduleRequiresWhatItsSourcesNowName() throws IOException {
        project.add("module-info.java", """
                module app {
                    requires transitive org.lwjgl.vulkan; // graphics
                    requires org.lwjgl.shaderc;
                    requires org.lwjgl.shaderc.natives;
                }
                """);
        project.add("app/App.java", """
                package app;
                class App {
                    int kind = org.lwjgl.util.shaderc.Shaderc.shaderc_vertex_shader + org.lwjgl.vulkan.VK10.VK_TRUE;
                    String version = org.lwjgl.Version.getVersion();
                }
                """);

        project.migrateWithNoHandEdit();

        assertEquals("""
                module app {
                    requires org.lwjgl;
                    requires transitive dev.ferrule.vulkan; // graphics
                    requires dev.ferrule.shaderc;
                }
                """, project.text("module-info.java"));
    }

    @Test
    void moduleKeepsLwjglsVulkanForVma() throws IOException {
        project.add("module-info.java", "module app {\n  requires org.lwjgl.vulkan;\n  requires org.lwjgl.vma;\n}\n");
        project.add("app/App.java", """
                package app;
                class App { int n = org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO + org.lwjgl.vulkan.VK10.VK_TRUE; }
                """);

        Run run = project.migrateWithNoHandEdit();

        project.assertHas("module-info.java", "  requires dev.ferrule.vulkan;\n  requires org.lwjgl.vulkan;\n");
        run.assertSays("Keep, with their natives: lwjgl, lwjgl-vma, lwjgl-vulkan");
    }
}
