package dev.ferrule.llvm;

import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetDefaultTargetTriple;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetTargetFromTriple;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMGetTargetName;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMTargetHasAsmBackend;
import static dev.ferrule.llvm.LLVMTargetMachine.LLVMTargetHasTargetMachine;
import static dev.ferrule.system.MemoryStack.stackPush;
import static java.util.Objects.requireNonNull;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Downcall;
import dev.ferrule.llvm.internal.LLVMLibrary;
import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Platform;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Registers the parts of the loaded library's targets, as {@code llvm-c/Target.h} does inline, and checks for them. */
final class Targets {
    /** The official targets, then the experimental ones. */
    private static final List<String> ALL = List.of(("AArch64 AMDGPU ARM AVR BPF Hexagon Lanai LoongArch Mips MSP430"
                    + " NVPTX PowerPC RISCV Sparc SPIRV SystemZ VE WebAssembly X86 XCore ARC CSKY DirectX M68k Xtensa")
            .split(" "));

    /** How the names in LLVM's registry start, where that is not with the target's own. */
    private static final Map<String, String> PREFIXES = Map.of(
            "arm64",
            "AArch64",
            "amdgcn",
            "AMDGPU",
            "r600",
            "AMDGPU",
            "thumb",
            "ARM",
            "ppc",
            "PowerPC",
            "wasm",
            "WebAssembly",
            "dxil",
            "DirectX");

    /** These write no object files, so nothing shows whether their machine-code layer is registered. */
    private static final Set<String> WITHOUT_BACKEND = Set.of("NVPTX", "XCore", "ARC");

    private Targets() {}

    static void requireMachineCode(long target) {
        if (LLVMTargetHasTargetMachine(target) && !LLVMTargetHasAsmBackend(target)) {
            named(requireNonNull(LLVMGetTargetName(target))).ifPresent(name -> {
                if (!WITHOUT_BACKEND.contains(name)) {
                    throw new IllegalStateException("Cannot make a target machine for " + name
                            + ": its machine-code layer is not registered. Call LLVMInitialize" + name
                            + "TargetMC() or LLVMInitializeAllTargetMCs() first.");
                }
                initialize(name, "TargetMC");
            });
        }
    }

    static void requireMachineCodeFor(long module) {
        String triple = requireNonNull(LLVMCore.LLVMGetTarget(module));
        if (triple.isEmpty()) {
            requireNativeMachineCode();
        } else {
            requireMachineCode(triple);
        }
    }

    static void requireNativeMachineCode() {
        requireMachineCode(requireNonNull(LLVMGetDefaultTargetTriple()));
    }

    private static void requireMachineCode(String triple) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer target = stack.callocPointer(1);
            if (!LLVMGetTargetFromTriple(triple, target, null)) {
                requireMachineCode(target.get(0));
            }
        }
    }

    private static Optional<String> named(String registered) {
        return PREFIXES.keySet().stream()
                .filter(registered::startsWith)
                .findFirst()
                .map(PREFIXES::get)
                .or(() -> ALL.stream()
                        .filter(target -> registered.startsWith(target.toLowerCase(Locale.ROOT)))
                        .findFirst());
    }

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
