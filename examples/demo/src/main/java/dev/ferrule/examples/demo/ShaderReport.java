package dev.ferrule.examples.demo;

import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_auto_bind_uniforms;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_options_set_auto_map_locations;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_opengl_4_5;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_env_version_vulkan_1_3;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.ferrule.util.shaderc.tools.CompiledShader;
import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.util.shaderc.tools.ShaderException;
import dev.ferrule.util.shaderc.tools.SpirvException;
import dev.ferrule.util.shaderc.tools.SpirvInstruction;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Compiles a shader with shaderc, or reads a binary, counts its instructions with SPIRV-Tools, and shows its interface. */
final class ShaderReport {
    private static final ShaderCompiler FOR_VULKAN = ShaderCompiler.create().withTarget(shaderc_env_version_vulkan_1_3);

    /** Shaders written for OpenGL seldom spell out their locations and bindings. */
    private static final ShaderCompiler FOR_OPENGL = ShaderCompiler.create()
            .withTarget(shaderc_env_version_opengl_4_5)
            .withOptions(options -> {
                shaderc_compile_options_set_auto_map_locations(options, true);
                shaderc_compile_options_set_auto_bind_uniforms(options, true);
            });

    private ShaderReport() {}

    static void printSample() throws IOException {
        printCompiled(
                Sample.SHADER.title(),
                "Vulkan 1.3",
                FOR_VULKAN.compile(Sample.SHADER.fileName(), Sample.SHADER.text()));
    }

    static void printSource(Path file) throws IOException {
        try {
            printCompiled(file.toString(), "Vulkan 1.3", FOR_VULKAN.compile(file));
        } catch (ShaderException asVulkan) {
            try {
                printCompiled(file.toString(), "OpenGL, as it breaks Vulkan's rules", FOR_OPENGL.compile(file));
            } catch (ShaderException asOpenGl) {
                // The API with fewer complaints is the one that the shader was written for.
                throw asOpenGl.errors().size() < asVulkan.errors().size() ? asOpenGl : asVulkan;
            }
        }
    }

    static void printBinary(Path file) throws IOException {
        SpirvModule module = SpirvModule.read(file);
        try {
            module.validate();
        } catch (SpirvException invalid) {
            List<SpirvInstruction> instructions = module.instructions().toList();
            if (instructions.isEmpty() || !instructions.getLast().name().equals("OpFunctionEnd")) {
                throw new DemoFailure(
                        file + " looks truncated: it does not end with OpFunctionEnd.\n" + invalid.getMessage(),
                        invalid);
            }
            throw invalid;
        }
        print(file.toString(), "Read and validated", module, List.of());
    }

    private static void printCompiled(String title, String target, CompiledShader shader) {
        List<String> warnings =
                shader.warnings().stream().map(warning -> "warning: " + warning).toList();
        print(title, "Compiled for " + target, shader.module(), warnings);
    }

    private static void print(String title, String origin, SpirvModule module, List<String> warnings) {
        Map<String, Long> counts = module.instructions().collect(groupingBy(SpirvInstruction::name, counting()));
        Terminal.heading("SPIR-V instructions of " + title);
        Terminal.line(origin + ": " + module + ".");
        Terminal.warnings(warnings);
        Table.ofAmounts("Opcode", "Count", counts).print();
        InterfaceReport.print(title, module);
    }
}
