package dev.ferrule.llvm;

import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.llvm.internal.LLVMLibrary;
import dev.ferrule.system.Platform;
import java.util.List;

/** Does what the inline functions of {@code llvm-c/Target.h} do, for the targets of whichever library is loaded. */
final class Targets {
    /** The official targets, then the experimental ones. */
    private static final List<String> ALL = List.of(("AArch64 AMDGPU ARM AVR BPF Hexagon Lanai LoongArch Mips MSP430"
                    + " NVPTX PowerPC RISCV Sparc SPIRV SystemZ VE WebAssembly X86 XCore ARC CSKY DirectX M68k Xtensa")
            .split(" "));

    private Targets() {}

    static void initializeAll(String part) {
        for (String target : ALL) {
            initialize(target, part);
        }
    }

    static boolean initializeNative(String... parts) {
        String target = switch (Platform.getArchitecture()) {
            case X64, X86 -> "X86";
            case ARM64 -> "AArch64";
            case ARM32 -> "ARM";
            case PPC64LE -> "PowerPC";
            case RISCV64 -> "RISCV";
        };
        boolean found = true;
        for (String part : parts) {
            found &= initialize(target, part);
        }
        return found;
    }

    private static boolean initialize(String target, String part) {
        long function = LLVMLibrary.INSTANCE.get().getFunctionAddress("LLVMInitialize" + target + part);
        if (function != 0) {
            Downcall.call(function);
        }
        return function != 0;
    }
}
