package dev.ferrule.vulkan.util;

import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Platform;
import dev.ferrule.testsupport.AbsentLibraries;
import dev.ferrule.vulkan.*;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The loader takes its drivers and layers from the environment, so each case has a JVM of its own. */
@EnabledOnOs(OS.LINUX)
@EnabledIfEnvironmentVariable(named = "VK_DRIVER_FILES", matches = ".*lvp_icd[^:]*")
class InstalledDriversTest {
    private static final String VALIDATION = "VK_LAYER_KHRONOS_validation";

    @TempDir
    Path folder;

    @Test
    void portabilityDriverOpens() throws Exception {
        assumeTrue(
                Enumerations.enumerateInstanceLayerProperties().stream()
                        .anyMatch(layer -> layer.layerNameString().equals(VALIDATION)),
                "a Vulkan layer is missing");
        String lavapipe = Files.readString(Path.of(AbsentLibraries.variable("VK_DRIVER_FILES")));
        Path driver = Files.writeString(
                folder.resolve("portability.json"),
                lavapipe.replace("\"library_path\"", "\"is_portability_driver\": true, \"library_path\""));
        // Lavapipe lacks the device's extension. The loader offers what an implicit layer's manifest lists.
        Path layers = Files.createDirectory(folder.resolve("layers"));
        Files.writeString(layers.resolve("subset.json"), """
                {"file_format_version": "1.2.0", "layer": {
                  "name": "VK_LAYER_KHRONOS_validation", "type": "GLOBAL", "api_version": "1.4.0",
                  "library_path": "libVkLayer_khronos_validation.so", "implementation_version": "1",
                  "description": "", "disable_environment": {"NO_SUBSET": "1"},
                  "device_extensions": [{"name": "VK_KHR_portability_subset", "spec_version": "1"}]}}
                """);

        List<String> output = run(Map.of(
                "VK_DRIVER_FILES", driver.toString(),
                "VK_LAYER_PATH", folder.resolve("none").toString(),
                "VK_ADD_IMPLICIT_LAYER_PATH", layers.toString()));

        assertEquals(List.of("raw: VK_ERROR_INCOMPATIBLE_DRIVER", "short: subset", "long: subset"), output);
    }

    @Test
    void noDriverGetsARemedy() throws Exception {
        String nowhere = folder.resolve("none.json").toString();

        String message = run(Map.of("VK_DRIVER_FILES", nowhere)).getLast();

        assertTrue(message.contains(CreationFailures.driverRemedy(Platform.LINUX)), message);
        assertTrue(message.endsWith("VK_DRIVER_FILES limits the search to " + nowhere), message);
    }

    @Test
    void missingValidationLayerGetsARemedy() throws Exception {
        String message =
                run(Map.of("VK_LAYER_PATH", folder.toString()), VALIDATION).getLast();

        assertTrue(message.contains("cannot find " + VALIDATION), message);
        assertTrue(message.contains("vulkan-validationlayers"), message);
    }

    private static List<String> run(Map<String, String> environment, String... layers) throws Exception {
        var jvm = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "--class-path=" + System.getProperty("java.class.path"),
                Program.class.getName());
        jvm.command().addAll(List.of(layers));
        jvm.environment().putAll(environment);
        return jvm.redirectErrorStream(true).start().inputReader().readAllLines();
    }

    static final class Program {
        static void main(String[] layers) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                var info = VkInstanceCreateInfo.calloc(stack).sType$Default();
                IO.println("raw: " + VulkanNames.result(vkCreateInstance(info, null, stack.callocPointer(1))));
                IO.println("short: " + open(Handles.createInstance(VK_API_VERSION_1_0, List.of(layers), List.of())));
                IO.println("long: " + open(Handles.createInstance(info)));
            } catch (VulkanException failure) {
                IO.println(failure.getMessage());
            }
        }

        private static String open(VkInstance instance) {
            VkDevice device = Handles.createDevice(
                    Enumerations.enumeratePhysicalDevices(instance).getFirst(), 0, List.of());
            boolean subset = device.getCapabilities().VK_KHR_portability_subset;
            vkDestroyDevice(device, null);
            vkDestroyInstance(instance, null);
            return subset ? "subset" : "whole";
        }
    }
}
