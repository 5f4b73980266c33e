package outside;

import static dev.ferrule.util.shaderc.Shaderc.shaderc_compile_into_spv;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_initialize;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compiler_release;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_compute_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_get_bytes;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_result_release;

class Main {
    public static void main(String[] arguments) {
        long compiler = shaderc_compiler_initialize();
        long result = shaderc_compile_into_spv(
                compiler, "#version 450\nvoid main() {}", shaderc_compute_shader, "empty.comp", "main", 0);

        int magicNumber = shaderc_result_get_bytes(result).getInt(0);
        System.out.println(Integer.toHexString(magicNumber));
        shaderc_result_release(result);
        shaderc_compiler_release(compiler);
    }
}
