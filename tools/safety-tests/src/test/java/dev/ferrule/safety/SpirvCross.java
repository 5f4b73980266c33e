package dev.ferrule.safety;

import static dev.ferrule.vulkan.EXTMeshShader.*;
import static dev.ferrule.vulkan.KHRAccelerationStructure.VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR;
import static dev.ferrule.vulkan.KHRRayTracingPipeline.*;
import static dev.ferrule.vulkan.VK10.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.util.spvc.Spv.*;
import static org.lwjgl.util.spvc.Spvc.*;

import dev.ferrule.util.shaderc.tools.*;
import dev.ferrule.vulkan.util.VulkanNames;
import java.lang.foreign.*;
import java.util.*;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.spvc.*;

/** Holds Ferrule's reflection of a module against what SPIRV-Cross says of it. */
final class SpirvCross {
    private static final Map<Integer, Integer> DESCRIPTOR_TYPES = Map.of(
            SPVC_RESOURCE_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
            SPVC_RESOURCE_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
            SPVC_RESOURCE_TYPE_SUBPASS_INPUT, VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT,
            SPVC_RESOURCE_TYPE_STORAGE_IMAGE, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
            SPVC_RESOURCE_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
            SPVC_RESOURCE_TYPE_SEPARATE_IMAGE, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
            SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS, VK_DESCRIPTOR_TYPE_SAMPLER,
            SPVC_RESOURCE_TYPE_ACCELERATION_STRUCTURE, VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR);
    private static final Map<Integer, Integer> STAGES = Map.ofEntries(
            Map.entry(SpvExecutionModelVertex, VK_SHADER_STAGE_VERTEX_BIT),
            Map.entry(SpvExecutionModelTessellationControl, VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT),
            Map.entry(SpvExecutionModelTessellationEvaluation, VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT),
            Map.entry(SpvExecutionModelGeometry, VK_SHADER_STAGE_GEOMETRY_BIT),
            Map.entry(SpvExecutionModelFragment, VK_SHADER_STAGE_FRAGMENT_BIT),
            Map.entry(SpvExecutionModelGLCompute, VK_SHADER_STAGE_COMPUTE_BIT),
            Map.entry(SpvExecutionModelTaskEXT, VK_SHADER_STAGE_TASK_BIT_EXT),
            Map.entry(SpvExecutionModelMeshEXT, VK_SHADER_STAGE_MESH_BIT_EXT),
            Map.entry(SpvExecutionModelRayGenerationKHR, VK_SHADER_STAGE_RAYGEN_BIT_KHR),
            Map.entry(SpvExecutionModelIntersectionKHR, VK_SHADER_STAGE_INTERSECTION_BIT_KHR),
            Map.entry(SpvExecutionModelAnyHitKHR, VK_SHADER_STAGE_ANY_HIT_BIT_KHR),
            Map.entry(SpvExecutionModelClosestHitKHR, VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR),
            Map.entry(SpvExecutionModelMissKHR, VK_SHADER_STAGE_MISS_BIT_KHR),
            Map.entry(SpvExecutionModelCallableKHR, VK_SHADER_STAGE_CALLABLE_BIT_KHR));

    private interface Lister {
        int list(PointerBuffer first, PointerBuffer count);
    }

    private final MemoryStack stack;
    private final long compiler;
    private final long resources;

    private SpirvCross(MemoryStack stack, long context, SpirvModule module) {
        this.stack = stack;
        var words = module.code().asIntBuffer();
        long parsed = output(out -> spvc_context_parse_spirv(context, words, words.remaining(), out));
        compiler = output(
                out -> spvc_context_create_compiler(context, SPVC_BACKEND_NONE, parsed, SPVC_CAPTURE_MODE_COPY, out));
        resources = output(out -> spvc_compiler_create_shader_resources(compiler, out));
    }

    /** For a module with one entry point. */
    static void assertAgreesOn(SpirvModule module) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer context = stack.mallocPointer(1);
            assertEquals(SPVC_SUCCESS, spvc_context_create(context));
            try {
                SpirvCross cross = new SpirvCross(stack, context.get(0), module);
                cross.compareBindings(module.bindings());
                cross.comparePushConstants(module.pushConstants());
                cross.compareConstants(module.specializationConstants());
                cross.compareEntryPoint(module.entryPoints());
            } finally {
                spvc_context_destroy(context.get(0));
            }
        }
    }

    private void compareBindings(List<DescriptorBinding> bindings) {
        List<String> expected = new ArrayList<>();
        DESCRIPTOR_TYPES.forEach((kind, plainType) -> resources(kind).forEach(resource -> {
            long type = type(resource.type_id());
            boolean isBlock = spvc_type_get_basetype(type) == SPVC_BASETYPE_STRUCT;
            int descriptorType = plainType;
            if (!isBlock && spvc_type_get_image_dimension(type) == SpvDimBuffer) {
                descriptorType = kind == SPVC_RESOURCE_TYPE_STORAGE_IMAGE
                        ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER
                        : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
            }
            expected.add(List.of(
                            decoration(resource.id(), SpvDecorationDescriptorSet),
                            decoration(resource.id(), SpvDecorationBinding),
                            nameOf(resource),
                            descriptorType,
                            lengths(type).stream().reduce(1, Math::multiplyExact),
                            isBlock ? blockText(resource) : "")
                    .toString());
        }));
        Stream<String> actual = bindings.stream()
                .map(binding -> List.of(
                                binding.set(),
                                binding.binding(),
                                binding.name(),
                                binding.descriptorType(),
                                binding.count(),
                                binding.layout().map(SpirvCross::text).orElse(""))
                        .toString());
        assertEquals(expected.stream().sorted().toList(), actual.sorted().toList());
    }

    private void comparePushConstants(List<PushConstantBlock> blocks) {
        assertEquals(
                resources(SPVC_RESOURCE_TYPE_PUSH_CONSTANT).stream()
                        .map(resource -> nameOf(resource) + blockText(resource))
                        .toList(),
                blocks.stream()
                        .map(block -> block.name() + text(block.layout()))
                        .toList());
    }

    private void compareConstants(List<SpecializationConstant> constants) {
        Map<Integer, String> expected = new HashMap<>();
        long[] list = list((first, count) -> spvc_compiler_get_specialization_constants(compiler, first, count));
        for (int i = 0; i < list[1]; i++) {
            var constant =
                    SpvcSpecializationConstant.create(list[0], (int) list[1]).get(i);
            int bits = spvc_constant_get_scalar_u32(spvc_compiler_get_constant_handle(compiler, constant.id()), 0, 0);
            expected.put(constant.constant_id(), spvc_compiler_get_name(compiler, constant.id()) + "=" + bits);
        }
        Map<Integer, String> actual = new HashMap<>();
        for (SpecializationConstant constant : constants) {
            Number value = constant.defaultValue();
            int bits = value instanceof Float real ? Float.floatToRawIntBits(real) : value.intValue();
            actual.put(constant.id(), constant.name() + "=" + bits);
        }
        assertEquals(expected, actual);
    }

    private void compareEntryPoint(List<EntryPoint> entryPoints) {
        long[] list = list((first, count) -> spvc_compiler_get_entry_points(compiler, first, count));
        SpvcEntryPoint expected = SpvcEntryPoint.create(list[0]);
        EntryPoint actual = entryPoints.getFirst();
        assertEquals(list[1], entryPoints.size());
        assertEquals(expected.nameString(), actual.name());
        assertEquals(STAGES.get(expected.execution_model()), actual.stage());
        assertEquals(
                IntStream.range(0, 3).mapToObj(this::localSize).toList(),
                actual.workGroupSize()
                        .map(size -> List.of(size.x(), size.y(), size.z()))
                        .orElse(List.of(0, 0, 0)));
        compareStage(SPVC_RESOURCE_TYPE_STAGE_INPUT, actual.inputs());
        compareStage(SPVC_RESOURCE_TYPE_STAGE_OUTPUT, actual.outputs());
    }

    private int localSize(int axis) {
        int id = spvc_compiler_get_execution_mode_argument_by_index(compiler, SpvExecutionModeLocalSizeId, axis);
        return id != 0
                ? constant(id)
                : spvc_compiler_get_execution_mode_argument_by_index(compiler, SpvExecutionModeLocalSize, axis);
    }

    /** SPIRV-Cross does not count locations, so it can say where a block starts but not where its members do. */
    private void compareStage(int kind, List<StageVariable> variables) {
        List<String> expected = new ArrayList<>();
        Set<Integer> locations = new HashSet<>();
        for (SpvcReflectedResource resource : resources(kind)) {
            long type = type(resource.type_id());
            int members = spvc_type_get_num_member_types(type);
            if (members == 0) {
                int location = decoration(resource.id(), SpvDecorationLocation);
                locations.add(location);
                expected.add(location + "." + decoration(resource.id(), SpvDecorationComponent) + " "
                        + spvc_compiler_get_name(compiler, resource.id()) + " " + formatName(type));
            }
            for (int i = 0; i < members; i++) {
                expected.add(spvc_compiler_get_member_name(compiler, resource.base_type_id(), i) + " "
                        + formatName(type(spvc_type_get_member_type(type, i))));
            }
        }
        Stream<String> actual = variables.stream()
                .map(variable -> (locations.contains(variable.location())
                                ? variable.location() + "." + variable.component() + " "
                                : "")
                        + variable.name() + " " + VulkanNames.format(variable.format()));
        assertEquals(expected.stream().sorted().toList(), actual.sorted().toList());
    }

    private static String formatName(long type) {
        StringBuilder name = new StringBuilder("VK_FORMAT_");
        for (int i = 0; i < spvc_type_get_vector_size(type); i++) {
            name.append("RGBA".charAt(i)).append(spvc_type_get_bit_width(type));
        }
        return switch (spvc_type_get_basetype(type)) {
            case SPVC_BASETYPE_STRUCT -> "VK_FORMAT_UNDEFINED";
            case SPVC_BASETYPE_INT16, SPVC_BASETYPE_INT32, SPVC_BASETYPE_INT64 -> name + "_SINT";
            case SPVC_BASETYPE_UINT16, SPVC_BASETYPE_UINT32, SPVC_BASETYPE_UINT64 -> name + "_UINT";
            default -> name + "_SFLOAT";
        };
    }

    private String blockText(SpvcReflectedResource block) {
        return structText(block.base_type_id());
    }

    /** Spells out a struct as {@link #text} does a layout: {@code {name@offset:[count*stride]…f32}}. */
    private String structText(int id) {
        Map<Integer, String> byOffset = new TreeMap<>();
        long struct = type(id);
        for (int i = 0; i < spvc_type_get_num_member_types(struct); i++) {
            int offset = spvc_compiler_get_member_decoration(compiler, id, i, SpvDecorationOffset);
            byOffset.put(offset, spvc_compiler_get_member_name(compiler, id, i) + "@" + offset + ":" + member(id, i));
        }
        return "{" + String.join(" ", byOffset.values()) + "}";
    }

    private String member(int struct, int index) {
        int id = spvc_type_get_member_type(type(struct), index);
        long type = type(id);
        String text = "";
        // Only the outermost stride is told. The inner arrays fill it.
        int stride = decoration(id, SpvDecorationArrayStride);
        List<Integer> lengths = lengths(type);
        for (int i = 0; i < lengths.size(); i++) {
            stride /= i == 0 ? 1 : lengths.get(i);
            text += "[" + lengths.get(i) + "*" + stride + "]";
        }
        if (spvc_type_get_storage_class(type) == SpvStorageClassPhysicalStorageBuffer) {
            return text + "i64";
        }
        if (spvc_type_get_basetype(type) == SPVC_BASETYPE_STRUCT) {
            return text + structText(spvc_type_get_base_type_id(type));
        }
        int components = spvc_type_get_vector_size(type);
        int columns = spvc_type_get_columns(type);
        if (columns > 1) {
            boolean rows = spvc_compiler_has_member_decoration(compiler, struct, index, SpvDecorationRowMajor);
            int apart = spvc_compiler_get_member_decoration(compiler, struct, index, SpvDecorationMatrixStride);
            text += "[" + (rows ? components : columns) + "*" + apart + "]" + (rows ? "row" : "column");
            components = rows ? columns : components;
        }
        int bits = spvc_type_get_bit_width(type);
        int base = spvc_type_get_basetype(type);
        return text
                + (components > 1 ? "[" + components + "*" + bits / 8 + "]" : "")
                + (base == SPVC_BASETYPE_FP32 || base == SPVC_BASETYPE_FP64 ? "f" : "i")
                + bits;
    }

    private static String text(MemoryLayout layout) {
        return switch (layout) {
            case ValueLayout value ->
                (value.carrier() == float.class || value.carrier() == double.class ? "f" : "i") + value.byteSize() * 8;
            case SequenceLayout array -> {
                MemoryLayout element = array.elementLayout();
                String order = element.name()
                        .filter(name -> name.matches("row|column"))
                        .orElse("");
                boolean wrapped = element instanceof StructLayout struct
                        && struct.memberLayouts().getFirst().name().equals(Optional.of("value"))
                        && (struct.name().isEmpty() || !order.isEmpty());
                yield "[" + array.elementCount() + "*" + element.byteSize() + "]" + order
                        + text(
                                wrapped
                                        ? ((StructLayout) element)
                                                .memberLayouts()
                                                .getFirst()
                                        : element);
            }
            case StructLayout split
            when split.memberLayouts().getFirst() instanceof SequenceLayout leading
                    && leading.name().equals(Optional.of("leading")) ->
                text(leading.withElementCount(leading.elementCount() + 1));
            case GroupLayout struct -> {
                StringJoiner members = new StringJoiner(" ", "{", "}");
                long offset = 0;
                for (MemoryLayout member : struct.memberLayouts()) {
                    if (!(member instanceof PaddingLayout)) {
                        members.add(member.name().orElse("") + "@" + offset + ":" + text(member));
                    }
                    offset += member.byteSize();
                }
                yield members.toString();
            }
            case PaddingLayout _ -> "";
        };
    }

    /** Outermost first. */
    private List<Integer> lengths(long type) {
        return IntStream.range(0, spvc_type_get_num_array_dimensions(type))
                .mapToObj(i -> spvc_type_array_dimension_is_literal(type, i)
                        ? spvc_type_get_array_dimension(type, i)
                        : constant(spvc_type_get_array_dimension(type, i)))
                .toList()
                .reversed();
    }

    private int constant(int id) {
        return spvc_constant_get_scalar_u32(spvc_compiler_get_constant_handle(compiler, id), 0, 0);
    }

    private String nameOf(SpvcReflectedResource resource) {
        String name = spvc_compiler_get_name(compiler, resource.id());
        return name.isEmpty() ? spvc_compiler_get_name(compiler, resource.base_type_id()) : name;
    }

    private List<SpvcReflectedResource> resources(int kind) {
        long[] list = list((first, count) -> spvc_resources_get_resource_list_for_type(resources, kind, first, count));
        return list[1] == 0
                ? List.of()
                : SpvcReflectedResource.create(list[0], (int) list[1]).stream().toList();
    }

    private long type(int id) {
        return spvc_compiler_get_type_handle(compiler, id);
    }

    private int decoration(int id, int decoration) {
        return spvc_compiler_get_decoration(compiler, id, decoration);
    }

    /** The address of an array, and its length. */
    private long[] list(Lister call) {
        PointerBuffer count = stack.mallocPointer(1);
        return new long[] {output(first -> call.list(first, count)), count.get(0)};
    }

    private long output(ToIntFunction<PointerBuffer> call) {
        PointerBuffer out = stack.mallocPointer(1);
        assertEquals(SPVC_SUCCESS, call.applyAsInt(out));
        return out.get(0);
    }
}
