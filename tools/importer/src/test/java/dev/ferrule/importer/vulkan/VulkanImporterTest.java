package dev.ferrule.importer.vulkan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrule.generator.text.DescriptionParser;
import dev.ferrule.importer.ImportException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VulkanImporterTest {
    @TempDir
    Path folder;

    @Test
    void membersCarryTheRegistrysRules() throws IOException {
        assertDescribes("structs.api", """
                struct VkToyInfo
                  sType: VkResult @default=VK_TOY
                  pNext: const void* @raw @chain
                  nameCount: uint32_t
                  ppNames: const char* const* @len=nameCount @required @full @nonempty
                  queueCount: uint32_t @keep
                  pQueues: const uint32_t* @len=queueCount @nullable @ignored @nonempty
                  codeSize: size_t
                  pCode: const uint32_t* @bytes=codeSize @required @types=byte @nonempty
                  label: char[VK_LABEL_SIZE] @text
                struct VkToyList @extends=VkToyInfo @readonly
                  toyCount: uint32_t @writable @keep
                  pToys: VkToyFlagBits2* @len=toyCount @nullable @writable
                alias VkToyListAMD: VkToyList @extends=VkToyInfo
                """);
        assertDescribes("video.api", """
                struct StdVideoToyFlags @package=dev.ferrule.vulkan.video
                  loud_flag: uint32_t @bits=1 @bool
                  volume: uint32_t @bits=7
                """);
    }

    @Test
    void valuesAreWorkedOutAndPlacedInTheirClasses() throws IOException {
        assertDescribes("enums.api", """
                enum VkResult: int32_t @in=VK10
                  VK_TOY = 0
                  VK_ERROR_TOY_BROKEN_AMD = -1000002004 @in=AMDGPUToy
                enum VkToyFlagBits2: uint64_t @in=AMDGPUToy @flags
                  VK_TOY_FAR_BIT = 0x8000000000000000
                """);
        assertDescribes("constants.api", """
                const VK_LABEL_SIZE: uint32_t = 16 @in=VK11
                const VK_WHOLE: uint64_t = 0xFFFFFFFFFFFFFFFF @in=VK10
                const VK_AMD_GPU_TOY_EXTENSION_NAME: const char* = "VK_AMD_gpu_toy" @in=AMDGPUToy
                """);
    }

    @Test
    void commandsGoToTheTableOfTheirFirstParameter() throws IOException {
        assertDescribes("capabilities.api", """
                capabilities VKCapabilitiesInstance @fields="int apiVersion"
                  Vulkan10
                  Vulkan11
                  _VK_AMD_gpu_toy
                    vkListToysAMD
                capabilities VKCapabilitiesDevice @fields="int apiVersion"
                  Vulkan10
                  Vulkan11
                    vkPlay
                  VK_AMD_gpu_toy
                    vkPlayAMD
                """);
        assertTrue(describe(xml -> xml).get("functions.api").contains("""
                function vkPlayAMD: VkResult @in=AMDGPUToy
                  device: VkDevice
                  pInfo: const VkToyInfo*
                  pScores: uint32_t* @len=pInfo.nameCount
                  hintCount: uint32_t
                  pHints: const uint32_t* @len=hintCount @nullable
                """));
    }

    @Test
    void handlesAndUnionsCarryTheirRules() throws IOException {
        Map<String, String> files = describe(xml -> xml.replace("</types>", """
                        <type category="define">#define <name>VK_DEFINE_NON_DISPATCHABLE_HANDLE</name>(object)</type>
                        <type category="handle"><type>VK_DEFINE_NON_DISPATCHABLE_HANDLE</type>(<name>VkToy</name>)</type>
                        <type category="union" name="VkToyData">
                          <member selection="VK_WHOLE"><type>uint32_t</type> <name>number</name></member>
                          <member selection="VK_TOY" optional="true">const <type>VkToyInfo</type>* <name>pInfo</name></member>
                        </type>
                        <type category="struct" name="VkToyBox">
                          <member><type>VkResult</type> <name>kind</name></member>
                          <member selector="kind"><type>VkToyData</type> <name>data</name></member>
                        </type>
                        </types>""")
                .replace("</commands>", """
                        <command>
                          <proto><type>void</type> <name>vkCreateToy</name></proto>
                          <param><type>VkDevice</type> <name>device</name></param>
                          <param>const <type>VkToyBox</type>* <name>pBox</name></param>
                          <param><type>uint32_t</type> <name>count</name></param>
                          <param len="count">const <type>VkToy</type>* <name>pParts</name></param>
                          <param len="count" optional="false,true">const <type>VkToy</type>* <name>pSpares</name></param>
                          <param><type>VkToy</type>* <name>pToy</name></param>
                        </command>
                        <command>
                          <proto><type>void</type> <name>vkDestroyToy</name></proto>
                          <param><type>VkDevice</type> <name>device</name></param>
                          <param optional="true"><type>VkToy</type> <name>toy</name></param>
                        </command>
                        </commands>""")
                .replace(
                        "<command name=\"vkPlay\"/>",
                        "<command name=\"vkCreateToy\"/><command name=\"vkDestroyToy\"/>"));

        List<String> lines = files.values().stream()
                .flatMap(String::lines)
                .map(String::strip)
                .toList();
        for (String expected : List.of(
                "type VkToy: uint64_t @required @tracked",
                "pInfo: const VkToyInfo* @nullable @when=\"Reach.isArm(mode, 1)\" @optional",
                "data: VkToyData @when @context=\"Reach.arm(kind == VK_TOY ? 1 : 0)\"",
                "pParts: const VkToy* @len=count @full @nonempty",
                "pSpares: const VkToy* @len=count @nonempty",
                "pToy: VkToy* @len=1 @creates",
                "toy: VkToy @nullable @releases")) {
            assertTrue(lines.contains(expected), expected + " in " + lines);
        }
    }

    @Test
    void byteOrderMarkAndCrlfChangeNothing() throws IOException {
        assertEquals(describe(xml -> xml), describe(xml -> "\uFEFF" + xml.replace("\n", "\r\n")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            values="VK_TOY"         | align="64"               | vk.xml:18: <member> sType has the attribute align
            category="enum" name="VkR | category="variant" name="VkR | <type> VkResult has the category variant
            len="toyCount"          | len="toyCount^2"         | <member> pToys has the length toyCount^2
            (~0ULL)                 | (1 + 2)                  | <enum> VK_WHOLE has the value (1 + 2)
            bitpos="63"             | bitpos="64"              | <enum> VK_TOY_FAR_BIT has bitpos="64"
            <commands>              | <commands><macro/>       | <commands> has the child <macro>
            size_t                  | ssize_t                  | <type> ssize_t has a definition in another header
            VkDevice                | VkGadget                 | <type> VkGadget is a new dispatchable handle
            alias="vkPlay"          | alias="vkPlayAMD"        | <command> vkPlayAMD is an alias that leads to no
            <command name="vkPlay"/> | <command name="vkStop"/> | refers to vkStop
            </registry>             | ''                       | vk.xml:
            """)
    void unknownConstructStopsTheImportAndWritesNothing(String known, String unknown, String message) {
        ImportException failure = assertThrows(ImportException.class, () -> run(xml -> xml.replace(known, unknown)));

        assertTrue(failure.getMessage().contains(message), failure.getMessage());
        assertFalse(Files.exists(folder.resolve("api")));
    }

    @Test
    void swappedFilesAreNoticed() throws IOException {
        Path vk = copy("vk.xml", xml -> xml);
        Path video = copy("video.xml", xml -> xml);

        String message = assertThrows(ImportException.class, () -> VulkanImporter.describe(video, vk))
                .getMessage();

        assertTrue(message.contains("Give vk.xml first"), message);
    }

    @Test
    void importKeepsTheRulesAndWritesWhatTheGeneratorReads() throws IOException {
        Path rules = Files.createDirectory(folder.resolve("api")).resolve("own.rules");
        Files.writeString(rules, "on function vkPlay.pScores @nullable\n");

        run(xml -> xml);

        assertEquals("on function vkPlay.pScores @nullable\n", Files.readString(rules));
        assertTrue(DescriptionParser.read(rules.getParent()).stream()
                .anyMatch(decl -> decl.name().equals("vkPlay")));
    }

    private void assertDescribes(String file, String expected) throws IOException {
        String[] commentAndRest = describe(xml -> xml).get(file).split("\n", 2);
        assertTrue(commentAndRest[0].contains("Vulkan registry 1.1.7"), commentAndRest[0]);
        assertEquals(expected, commentAndRest[1]);
    }

    private Map<String, String> describe(UnaryOperator<String> edit) throws IOException {
        return VulkanImporter.describe(copy("vk.xml", edit), copy("video.xml", xml -> xml));
    }

    private void run(UnaryOperator<String> edit) throws IOException {
        List<Path> paths = List.of(copy("vk.xml", edit), copy("video.xml", xml -> xml), folder.resolve("api"));
        VulkanImporter.run(paths.stream().map(Path::toString).toList());
    }

    private Path copy(String name, UnaryOperator<String> edit) throws IOException {
        try (InputStream in = VulkanImporterTest.class.getResourceAsStream(name)) {
            return Files.writeString(folder.resolve(name), edit.apply(new String(in.readAllBytes(), UTF_8)));
        }
    }
}
