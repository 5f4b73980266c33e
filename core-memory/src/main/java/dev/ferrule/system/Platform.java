package dev.ferrule.system;

import org.jspecify.annotations.Nullable;

/** The operating systems that Ferrule knows. */
public enum Platform {
    /** FreeBSD. */
    FREEBSD("FreeBSD"),
    /** Linux, and other Unix systems that are not listed. */
    LINUX("Linux"),
    /** macOS. */
    MACOSX("macOS"),
    /** Windows. */
    WINDOWS("Windows");

    /** The processor architectures. Ferrule runs on the 64-bit ones. */
    public enum Architecture {
        /** x86-64. */
        X64,
        /** 32-bit x86. */
        X86,
        /** AArch64. */
        ARM64,
        /** 32-bit Arm. */
        ARM32,
        /** Little-endian 64-bit POWER. */
        PPC64LE,
        /** 64-bit RISC-V. */
        RISCV64;

        /** {@return whether pointers have 32 bits} */
        public boolean is32Bit() {
            return this == X86 || this == ARM32;
        }

        /** {@return whether pointers have 64 bits} */
        public boolean is64Bit() {
            return !is32Bit();
        }

        /** {@return whether this JVM runs on it} On a processor that is not listed, that is false for all. */
        public boolean isCurrent() {
            return this == named(System.getProperty("os.arch", ""));
        }

        private static @Nullable Architecture named(String osArch) {
            return switch (osArch) {
                case "amd64", "x86_64" -> X64;
                case "x86", "i386" -> X86;
                case "aarch64" -> ARM64;
                case "arm" -> ARM32;
                case "ppc64le" -> PPC64LE;
                case "riscv64" -> RISCV64;
                default -> null;
            };
        }
    }

    private static final Platform CURRENT = named(System.getProperty("os.name", ""));

    private final String name;

    Platform(String name) {
        this.name = name;
    }

    static Platform named(String osName) {
        if (osName.startsWith("Windows")) {
            return WINDOWS;
        }
        if (osName.startsWith("Mac") || osName.startsWith("Darwin")) {
            return MACOSX;
        }
        return osName.startsWith("FreeBSD") ? FREEBSD : LINUX;
    }

    /** {@return the name as people write it} */
    public String getName() {
        return name;
    }

    /** {@return the system that this JVM runs on} */
    public static Platform get() {
        return CURRENT;
    }

    /**
     * {@return the architecture that this JVM runs on}
     *
     * @throws UnsupportedOperationException if it is not listed; {@link Architecture#isCurrent} never throws
     */
    public static Architecture getArchitecture() {
        String name = System.getProperty("os.arch", "");
        Architecture architecture = Architecture.named(name);
        if (architecture == null) {
            throw new UnsupportedOperationException(
                    "Platform.Architecture has no constant for the processor " + name + ". Read os.arch instead.");
        }
        return architecture;
    }
}
