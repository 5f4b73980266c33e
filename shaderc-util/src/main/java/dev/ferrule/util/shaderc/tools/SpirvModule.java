package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_0;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_1;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_2;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_3;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_4;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_5;
import static dev.ferrule.util.shaderc.SPV.SPV_ENV_UNIVERSAL_1_6;
import static dev.ferrule.util.shaderc.SPV.SPV_ERROR_INVALID_TEXT;

import dev.ferrule.BufferUtils;
import dev.ferrule.internal.library.DeepStack;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable SPIR-V module on the Java heap. Two modules are equal if their words are.
 *
 * {@snippet :
 * SpirvModule module = SpirvModule.read(Path.of("blur.spv"));
 * module.validate();
 * long loads = module.instructions().filter(op -> op.name().equals("OpLoad")).count();
 * }
 *
 * <p>Making one checks only the header and the instruction lengths, so a module may use extensions that the installed
 * SPIRV-Tools does not know. A module can be at most 256 MiB.
 */
public final class SpirvModule {
    private static final String UNNAMED = "The module";

    /** The validator and the optimiser recurse over nested types and chains of constants. */
    private static final long STACK_BYTES_PER_WORD = 1024;

    private static final Pattern VERSION_COMMENT = Pattern.compile("^; Version: 1\\.([0-6])\\b", Pattern.MULTILINE);
    private static final List<Integer> UNIVERSAL_BY_MINOR = List.of(
            SPV_ENV_UNIVERSAL_1_0,
            SPV_ENV_UNIVERSAL_1_1,
            SPV_ENV_UNIVERSAL_1_2,
            SPV_ENV_UNIVERSAL_1_3,
            SPV_ENV_UNIVERSAL_1_4,
            SPV_ENV_UNIVERSAL_1_5,
            SPV_ENV_UNIVERSAL_1_6);
    private static final int ANY_VERSION = SPV_ENV_UNIVERSAL_1_6;

    private final int[] words;
    private final String subject;

    private SpirvModule(int[] words, String subject) {
        this.words = words;
        this.subject = subject;
    }

    /**
     * Reads a binary file in either byte order.
     *
     * @param file the file, which later diagnostics name
     * @return the module
     * @throws IOException if the file cannot be read
     * @throws SpirvException if it is empty, not SPIR-V, or ends inside an instruction
     */
    public static SpirvModule read(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(InputFiles.readUpTo(file, SpirvBinaryFormat.MAX_BYTES + 1));
        return new SpirvModule(SpirvBinaryFormat.decode(bytes, file.toString()), file.toString());
    }

    /**
     * Copies a binary in either byte order.
     *
     * @param code a heap or direct buffer, read from its position to its limit and left as it was
     * @return the module
     * @throws SpirvException if it is empty, not SPIR-V, or ends inside an instruction
     */
    public static SpirvModule of(ByteBuffer code) {
        return new SpirvModule(SpirvBinaryFormat.decode(code, UNNAMED), UNNAMED);
    }

    /**
     * Copies a binary that is held as words.
     *
     * @param words the words, header first
     * @return the module
     * @throws SpirvException if they are empty, not SPIR-V, or end inside an instruction
     */
    public static SpirvModule of(int[] words) {
        // One word past the limit is enough for the refusal.
        int count = Math.min(words.length, SpirvBinaryFormat.MAX_BYTES / Integer.BYTES + 1);
        ByteBuffer bytes = ByteBuffer.allocate(count * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words, 0, count);
        return of(bytes);
    }

    /**
     * Assembles text for the version in its {@code ; Version:} comment, which {@link #disassemble()} writes, or else for
     * SPIR-V 1.6. Numeric ids keep their numbers.
     *
     * @param text SPIR-V assembly
     * @return the module, not yet validated
     * @throws SpirvException with the line and column, if the text has an error
     */
    public static SpirvModule assemble(String text) {
        Matcher version = VERSION_COMMENT.matcher(Source.clean(text));
        return assemble(
                text, version.find() ? UNIVERSAL_BY_MINOR.get(Integer.parseInt(version.group(1))) : ANY_VERSION);
    }

    /**
     * Assembles text for an environment, which sets the module's version. Numeric ids keep their numbers.
     *
     * @param text SPIR-V assembly
     * @param environment a constant such as {@code SPV.SPV_ENV_VULKAN_1_3}
     * @return the module, not yet validated
     * @throws SpirvException with the line and column, if the text has an error
     */
    public static SpirvModule assemble(String text, int environment) {
        String clean = Source.clean(text);
        if (clean.isBlank()) {
            throw new SpirvException(SPV_ERROR_INVALID_TEXT, "Cannot assemble the text: it is empty.");
        }
        if (clean.indexOf('\0') >= 0) {
            // The assembler would take the NUL for the end, and drop the rest without a word.
            throw new SpirvException(
                    SPV_ERROR_INVALID_TEXT, "Cannot assemble the text: it has NUL bytes, so it is binary or UTF-16.");
        }
        try (SpirvContext context = new SpirvContext(environment)) {
            return new SpirvModule(context.assemble(clean), UNNAMED);
        }
    }

    /**
     * Copies the module for a native call such as {@code VkShaderModuleCreateInfo.pCode}, or for a file.
     *
     * @return a new direct buffer in this machine's byte order, which the garbage collector frees
     */
    public ByteBuffer code() {
        ByteBuffer code = BufferUtils.createByteBuffer(words.length * Integer.BYTES);
        code.asIntBuffer().put(words);
        return code;
    }

    /** {@return a copy of the words, header first} */
    public int[] words() {
        return words.clone();
    }

    /** {@return the SPIR-V version, comparable with constants such as {@code Shaderc.shaderc_spirv_version_1_3}} */
    public int version() {
        return words[1];
    }

    /**
     * Lists every descriptor that the module declares, used or not. Like the rest of reflection, it loads no library.
     *
     * <p>A buffer's layout has the compiler's own offsets and strides, and the members' names unless they were stripped:
     *
     * <ul>
     *   <li>A vector or array is a sequence, and a matrix a sequence of elements that are named {@code column} or, if it
     *       is row-major, {@code row}.
     *   <li>An element that is shorter than its stride is a struct of {@code value} and padding. One that is a struct
     *       already just ends in padding.
     *   <li>An array with no size has 0 elements, and one that a specialisation constant sizes has the default length.
     *   <li>A {@code bool} is an {@code int}, a 16-bit float a {@code short}, and a buffer reference a {@code long}.
     *   <li>If the next member lies in the padding of an array's last element, as scalar packing allows, the array is a
     *       struct of the {@code leading} elements and the {@code last}.
     * </ul>
     *
     * @return the descriptors, by set and binding. Variables that alias one binding are each listed
     * @throws SpirvException if the declarations are malformed, or their types nest more than 100 deep or come to more
     *     than a million when written out
     */
    public List<DescriptorBinding> bindings() {
        return new ShaderResources(declarations()).bindings();
    }

    /**
     * Lists the blocks of push constants. An entry point uses at most one.
     *
     * @return the blocks, in the module's order
     * @throws SpirvException as for {@link #bindings()}
     */
    public List<PushConstantBlock> pushConstants() {
        return new ShaderResources(declarations()).pushConstants();
    }

    /**
     * Lists the specialisation constants.
     *
     * @return the constants, by id
     * @throws SpirvException as for {@link #bindings()}
     */
    public List<SpecializationConstant> specializationConstants() {
        return declarations().constants.specializationConstants();
    }

    /**
     * Lists the entry points, with their work-group sizes, inputs and outputs.
     *
     * @return the entry points, in the module's order
     * @throws SpirvException as for {@link #bindings()}
     */
    public List<EntryPoint> entryPoints() {
        return new EntryPoints(declarations()).all();
    }

    private Declarations declarations() {
        return new Declarations(words, subject);
    }

    /**
     * Parses the whole module with {@code spvBinaryParse}.
     *
     * @return the instructions in order
     * @throws SpirvException if an opcode or an operand is malformed or unknown
     */
    public Stream<SpirvInstruction> instructions() {
        try (SpirvContext context = new SpirvContext(ANY_VERSION)) {
            return context.parse(words, subject).stream();
        }
    }

    /**
     * Writes the module as assembly text, with the names that it gives its ids.
     *
     * @return the text
     * @throws SpirvException if an opcode or an operand is malformed or unknown
     */
    public String disassemble() {
        return onDeepStack(ANY_VERSION, context -> context.disassemble(words, subject));
    }

    /**
     * Checks the module against the SPIR-V specification.
     *
     * @throws SpirvException with the first rule that it breaks
     */
    public void validate() {
        validate(ANY_VERSION);
    }

    /**
     * Checks the module against the SPIR-V specification and the rules of a client API.
     *
     * @param environment a constant such as {@code SPV.SPV_ENV_VULKAN_1_3}
     * @throws SpirvException with the first rule that it breaks
     */
    public void validate(int environment) {
        onDeepStack(environment, context -> {
            context.validate(words, subject);
            return this;
        });
    }

    /**
     * Validates the module and optimises it.
     *
     * @param flags passes as {@code spirv-opt} spells them, such as {@code -Os} or {@code --strip-debug}; none means
     *     {@code -O}, for performance
     * @return the optimised module
     * @throws SpirvException if this module is not valid, or a pass fails
     * @throws IllegalArgumentException if a flag is unknown
     */
    public SpirvModule optimize(String... flags) {
        return optimize(ANY_VERSION, flags);
    }

    /**
     * Validates the module for a client API and optimises it.
     *
     * @param environment a constant such as {@code SPV.SPV_ENV_VULKAN_1_3}
     * @param flags as for {@link #optimize(String...)}
     * @return the optimised module
     * @throws SpirvException if this module is not valid, or a pass fails
     * @throws IllegalArgumentException if a flag is unknown
     */
    public SpirvModule optimize(int environment, String... flags) {
        List<String> passes = flags.length == 0 ? List.of("-O") : List.of(flags);
        return onDeepStack(environment, context -> {
            context.validate(words, subject);
            return new SpirvModule(SpirvOptimization.run(words, environment, passes, subject), UNNAMED);
        });
    }

    private <T> T onDeepStack(int environment, Function<SpirvContext, T> work) {
        return DeepStack.call(words.length * STACK_BYTES_PER_WORD, () -> {
            try (SpirvContext context = new SpirvContext(environment)) {
                return work.apply(context);
            }
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpirvModule module && Arrays.equals(words, module.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    /** Returns the version and the size, as in {@code SPIR-V 1.3, 412 words}. */
    @Override
    public String toString() {
        return "SPIR-V " + (version() >> 16 & 0xFF) + "." + (version() >> 8 & 0xFF) + ", " + words.length + " words";
    }
}
