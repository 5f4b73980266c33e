package dev.ferrule.util.shaderc.tools;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Sources and checks that the tests share. */
final class Shaders {
    static final ShaderCompiler COMPILER = ShaderCompiler.create();

    private Shaders() {}

    /** A compute shader with {@code declarations} on line 2, which stores {@code value}. */
    static String storing(String declarations, String value) {
        return "#version 450\n" + declarations + "\nlayout(binding = 0) buffer Data { int x; };\n"
                + "void main() { x = " + value + "; }\n";
    }

    static List<Integer> constants(CompiledShader shader) {
        return named(shader.module(), "OpConstant").stream()
                .map(op -> op.operands().get(2).asInt())
                .toList();
    }

    static List<SpirvInstruction> named(SpirvModule module, String name) {
        return module.instructions().filter(op -> op.name().equals(name)).toList();
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    static void assertMentions(Throwable failure, String... parts) {
        for (String part : parts) {
            assertTrue(failure.getMessage().contains(part), () -> "no \"" + part + "\" in: " + failure.getMessage());
        }
    }
}
