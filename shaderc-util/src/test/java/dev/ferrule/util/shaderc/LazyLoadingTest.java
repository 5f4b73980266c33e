package dev.ferrule.util.shaderc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Points some libraries at a missing file, in a JVM of its own, and sees which jobs notice. */
class LazyLoadingTest {
    @Test
    void eachJobNeedsOnlyItsOwnLibrary() throws IOException, InterruptedException {
        assertEquals(List.of("struct", "assemble"), jobsThatWorkWithout("shaderc", "spirv-tools-opt", "glslang"));
        assertEquals(List.of("struct", "compile", "glslang"), jobsThatWorkWithout("spirv-tools"));
    }

    private static List<String> jobsThatWorkWithout(String... libraries) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        for (String library : libraries) {
            command.add("-Dferrule." + library + ".library=/absent/lib.so");
        }
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Jobs.class.getName()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output.lines().toList();
    }

    static final class Jobs {
        private Jobs() {}

        public static void main(String[] args) {
            attempt("struct", () -> SPVParsedOperand.calloc().free());
            attempt("assemble", () -> SpirvModule.assemble("OpCapability Shader"));
            attempt("compile", () -> ShaderCompiler.create().compile("a.comp", "#version 450\nvoid main() {}"));
            attempt("optimise", () -> SPVOptimizer.spvOptimizerDestroy(SPVOptimizer.spvOptimizerCreate(0)));
            attempt("glslang", GLSLangResourceLimits::glslang_default_resource);
        }

        private static void attempt(String name, Runnable job) {
            try {
                job.run();
                System.out.println(name);
            } catch (UnsatisfiedLinkError missing) {
                assertTrue(missing.getMessage().contains("/absent/lib.so"), missing::getMessage);
            }
        }
    }
}
