package outside;

import dev.ferrule.util.shaderc.tools.ShaderCompiler;
import dev.ferrule.util.shaderc.tools.SpirvModule;

class Main {
    public static void main(String[] arguments) {
        SpirvModule module = ShaderCompiler.create()
                .compile("empty.comp", "#version 450\nvoid main() {}")
                .module();
        module.validate();

        int magicNumber = module.optimize().words()[0];
        System.out.println(Integer.toHexString(magicNumber));
    }
}
