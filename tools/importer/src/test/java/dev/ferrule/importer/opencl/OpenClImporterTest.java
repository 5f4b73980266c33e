package dev.ferrule.importer.opencl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.generator.text.DescriptionParser;
import dev.ferrule.importer.ImportException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenClImporterTest {
    private static final String REGISTRY = """
            <registry>
              <types>
                <type category="define">typedef <type>int32_t</type> <name>cl_int</name> __attribute__((aligned(4)));</type>
                <type category="define">typedef <type>uint64_t</type> <name>cl_bitfield</name>;</type>
                <type category="define">typedef <type>intptr_t</type> <name>cl_toy_properties</name>;</type>
                <type category="define">typedef struct _cl_toy * <name>cl_toy</name>;</type>
                <type category="define">#define <name>CL_TOY_MASK</name> ((1 &lt;&lt; CL_TOY_BITS) - 1)</type>
                <type category="struct" name="cl_toy_pci_desc_khr">
                  <member><type>char</type> <name>label</name>[<enum>CL_TOY_BITS</enum>]</member>
                  <member>union { cl_toy first; cl_toy second; }</member>
                </type>
              </types>
              <enums name="ErrorCodes.0"><enum value="-7" name="CL_BROKEN_TOY"/></enums>
              <enums name="cl_toy_flags" type="bitmask"><enum bitpos="40" name="CL_TOY_LOUD"/></enums>
              <enums name="numbers">
                <enum value="10" name="CL_TOY_BITS"/>
                <enum value="((cl_toy_properties)0 - 1)" name="CL_TOY_END_KHR"/>
              </enums>
              <commands>
                <command>
                  <proto><type>cl_int</type> <name>clWindToy</name></proto>
                  <param><type>void</type>* <name>keys</name>[]</param>
                  <param>void (CL_CALLBACK* <name>done</name>)(cl_toy toy, void *)</param>
                </command>
                <command>
                  <proto><type>void</type>* <name>clWatchToyKHR</name></proto>
                  <param>void (CL_CALLBACK * <name>seen</name>)(cl_toy which, void* user_data)</param>
                </command>
              </commands>
              <feature api="opencl" name="CL_VERSION_1_0" number="1.0">
                <require><enum name="CL_BROKEN_TOY"/><enum name="CL_TOY_LOUD"/><command name="clWindToy"/></require>
              </feature>
              <feature api="opencl" name="CL_VERSION_1_1" number="1.1">
                <require><enum name="CL_TOY_LOUD"/><enum name="CL_TOY_BITS"/><type name="CL_TOY_MASK"/></require>
              </feature>
              <extensions>
                <extension name="cl_khr_gl_toys" supported="opencl">
                  <require comment="cl_toy_properties - ends"><enum name="CL_TOY_END_KHR"/></require>
                  <require><command name="clWatchToyKHR"/></require>
                </extension>
                <extension name="cl_khr_language_only" supported="opencl"/>
              </extensions>
            </registry>
            """;

    @TempDir
    Path folder;

    @Test
    void constantsGetTheirWidthValueAndFirstVersion() throws IOException {
        assertEquals("""
                enum ErrorCodes: cl_int
                  CL_BROKEN_TOY = -7 @in=CL10
                const CL_VERSION_1_0: cl_int = 1 @in=CL10
                const CL_VERSION_1_1: cl_int = 1 @in=CL11
                const CL_TOY_LOUD: cl_bitfield = 0x10000000000 @in=CL10
                const CL_TOY_BITS: cl_int = 10 @in=CL11
                const CL_TOY_MASK: cl_int = 0x3FF @in=CL11
                const CL_TOY_END_KHR: cl_toy_properties = -1 @in=KHRGLToys
                """, imported(REGISTRY, "constants.api"));
    }

    @Test
    void callbacksOfOneSignatureShareAType() throws IOException {
        assertEquals("""
                callback clWindToy_callback: void
                  toy: cl_toy
                  arg1: void*
                function clWindToy: cl_int @in=CL10
                  keys: void**
                  done: clWindToy_callback
                function clWatchToyKHR: void* @in=KHRGLToys
                  seen: clWindToy_callback
                """, imported(REGISTRY, "functions.api"));
    }

    @Test
    void structsKeepArraysAndAnonymousUnions() throws IOException {
        assertEquals("""
                type cl_int: int32_t
                type cl_bitfield: uint64_t
                type cl_toy_properties: intptr_t
                opaque _cl_toy
                type cl_toy: _cl_toy*
                struct cl_toy_pci_desc_khr @class=CLToyPCIDescKHR
                  label: char[CL_TOY_BITS]
                  _: union
                    first: cl_toy
                    second: cl_toy
                """, imported(REGISTRY, "types.api"));
    }

    @Test
    void anExtensionWithNoApiIsOnlyAFlag() throws IOException {
        assertEquals("""
                package dev.ferrule.opencl @source="cl.xml, OpenCL 1.1"
                class CL10
                class CL11 @extends=CL10
                class KHRGLToys
                capabilities CLCapabilities
                  OpenCL10
                    clWindToy
                  OpenCL11
                  cl_khr_gl_toys
                    clWatchToyKHR
                  cl_khr_language_only
                """, imported(REGISTRY, "classes.api"));
        assertFalse(DescriptionParser.read(api()).isEmpty());
    }

    @Test
    void lineEndsAndAByteOrderMarkChangeNothing() throws IOException {
        assertEquals(
                imported(REGISTRY, "functions.api"),
                imported("\uFEFF" + REGISTRY.replace("\n", "\r\n"), "functions.api"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            category="struct"; category="union"; cl_toy_pci_desc_khr has the category union
            value="10"; value="10 * 2"; CL_TOY_BITS has the value 10 * 2
            value="10"; value="CL_TOY_MASK"; is defined in terms of itself
            value="10"; value="CL_NOWHERE"; CL_TOY_BITS uses CL_NOWHERE
            bitpos="40"; offset="40"; CL_TOY_LOUD has the attribute offset
            CL_TOY_MASK</name>; CL_TOY_MASK</name>(x); CL_TOY_MASK has a macro with parameters
            name="clWindToy"; name="clLostToy"; lacks clLostToy
            api="opencl"; api="vulkan"; Give the path of cl.xml
            """)
    void anUnknownConstructStopsTheImportAndWritesNothing(String from, String to, String message) {
        ImportException failure = assertThrows(ImportException.class, () -> imported(REGISTRY.replace(from, to), ""));

        assertTrue(failure.getMessage().contains(message), failure.getMessage());
        assertFalse(Files.exists(api()));
    }

    private Path api() {
        return folder.resolve("api");
    }

    /** Returns one file's declarations, without its opening comment and blank lines. */
    private String imported(String registry, String file) throws IOException {
        Path xml = Files.writeString(folder.resolve("cl.xml"), registry);
        OpenClImporter.run(List.of(xml.toString(), api().toString()));
        return Files.readString(api().resolve(file)).replaceAll("(?m)^(#.*)?\n", "");
    }
}
