package dev.ferrule.benchmarks.work;

import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_0;
import static dev.ferrule.util.shaderc.SPV.SPV_SUCCESS;
import static dev.ferrule.util.shaderc.SPV.spvBinaryParse;
import static dev.ferrule.util.shaderc.SPV.spvContextCreate;
import static dev.ferrule.util.shaderc.SPV.spvTextToBinary;

import dev.ferrule.PointerBuffer;
import dev.ferrule.system.MemoryUtil;
import dev.ferrule.util.shaderc.SPVBinary;
import dev.ferrule.util.shaderc.SPVParsedInstruction;
import dev.ferrule.util.shaderc.SPVParsedInstructionFn;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Parsing SPIR-V through a callback. An operation is one instruction. */
@State(Scope.Thread)
public class SpirvParsing extends Crowded {
    private static final int INSTRUCTIONS = 4000;

    private final long context = spvContextCreate(SPV_ENV_UNIVERSAL_1_0);
    private final PointerBuffer diagnostic = MemoryUtil.memCallocPointer(1);
    private final IntBuffer module = assemble();
    private final SPVParsedInstructionFn reader =
            SPVParsedInstructionFn.create((data, instruction) -> read(instruction));
    private long sum;

    private IntBuffer assemble() {
        String constants = IntStream.range(1, INSTRUCTIONS)
                .mapToObj(i -> "%k" + i + " = OpConstant %uint " + i)
                .collect(Collectors.joining("\n"));
        PointerBuffer binary = MemoryUtil.memCallocPointer(1);
        // Off the stack, since LWJGL's is too small for this text.
        ByteBuffer text = MemoryUtil.memUTF8("%uint = OpTypeInt 32 0\n" + constants, false);
        if (spvTextToBinary(context, text, binary, diagnostic) != SPV_SUCCESS) {
            throw new IllegalStateException("The module did not assemble");
        }
        return SPVBinary.create(binary.get(0)).code();
    }

    private int read(long address) {
        SPVParsedInstruction instruction = SPVParsedInstruction.create(address);
        IntBuffer words = instruction.words();
        Objects.requireNonNull(instruction.operands()).forEach(operand -> sum += words.get(operand.offset()));
        return SPV_SUCCESS;
    }

    @Benchmark
    @OperationsPerInvocation(INSTRUCTIONS)
    public long spirvParse() {
        return spvBinaryParse(context, 0, module, null, reader, diagnostic) + sum;
    }
}
