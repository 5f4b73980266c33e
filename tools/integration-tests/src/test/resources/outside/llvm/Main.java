package outside;

import static dev.ferrule.llvm.LLVMCore.LLVMDisposeModule;
import static dev.ferrule.llvm.LLVMCore.LLVMGetModuleIdentifier;
import static dev.ferrule.llvm.LLVMCore.LLVMModuleCreateWithName;

class Main {
    public static void main(String[] arguments) {
        long module = LLVMModuleCreateWithName("answer");
        System.out.println(LLVMGetModuleIdentifier(module));
        LLVMDisposeModule(module);
    }
}
