package dev.ferrule.examples.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterfaceReportTest {
    @Test
    void shaderReportEndsWithTheInterface(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.vert"), """
                #version 450
                layout(constant_id = 7) const float SCALE = 0.5;
                layout(set = 1, binding = 2) uniform Camera { float time; mat4 view; } cameras[2];
                layout(push_constant) uniform Push { layout(offset = 8) vec2 shift; };
                layout(location = 3) in vec3 position;
                void main() { gl_Position = cameras[0].view * vec4(position, SCALE); }
                """);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PrintStream realOutput = System.out;

        System.setOut(new PrintStream(output, true, UTF_8));
        try {
            ShaderReport.printSource(file);
        } finally {
            System.setOut(realOutput);
        }

        assertEquals(
                List.of(
                        "entry point|main|VK_SHADER_STAGE_VERTEX_BIT",
                        "input 3|position|VK_FORMAT_R32G32B32_SFLOAT",
                        "set 1, binding 2|cameras[2]|VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER",
                        "offset 0|time|4 bytes",
                        "offset 16|view|64 bytes",
                        "push constants|Push|8 bytes",
                        "offset 8|shift|8 bytes",
                        "constant 7|SCALE|default 0.5"),
                output.toString(UTF_8)
                        .lines()
                        .map(line -> line.strip().replaceAll(" {2,}", "|"))
                        .dropWhile(line -> !line.startsWith("entry point"))
                        .toList());
    }
}
