package dev.ferrule.examples.demo;

import dev.ferrule.util.shaderc.tools.DescriptorBinding;
import dev.ferrule.util.shaderc.tools.EntryPoint;
import dev.ferrule.util.shaderc.tools.PushConstantBlock;
import dev.ferrule.util.shaderc.tools.SpecializationConstant;
import dev.ferrule.util.shaderc.tools.SpirvModule;
import dev.ferrule.util.shaderc.tools.StageVariable;
import dev.ferrule.vulkan.util.VulkanNames;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.util.List;

/** Lists what a pipeline has to know of a shader. */
final class InterfaceReport {
    private final Table table = new Table("Where", "Name", "What");

    private InterfaceReport() {}

    static void print(String title, SpirvModule module) {
        InterfaceReport report = new InterfaceReport();
        module.entryPoints().forEach(report::addEntryPoint);
        module.bindings().forEach(report::addBinding);
        module.pushConstants().forEach(report::addPushConstants);
        module.specializationConstants().forEach(report::addConstant);
        Terminal.heading("Interface of " + title);
        report.table.print();
    }

    private void addEntryPoint(EntryPoint entry) {
        String workGroup = entry.workGroupSize()
                .map(size -> ", work groups of " + size.x() + " x " + size.y() + " x " + size.z())
                .orElse("");
        table.add("entry point", entry.name(), VulkanNames.shaderStageFlags(entry.stage()) + workGroup);
        addVariables("input", entry.inputs());
        addVariables("output", entry.outputs());
    }

    private void addVariables(String direction, List<StageVariable> variables) {
        for (StageVariable variable : variables) {
            table.add(
                    direction + " " + variable.location(),
                    variable.name(),
                    VulkanNames.format(variable.format())
                            + (variable.locationCount() > 1 ? " in " + variable.locationCount() + " locations" : ""));
        }
    }

    private void addBinding(DescriptorBinding binding) {
        String count = switch (binding.count()) {
            case 0 -> "[]";
            case 1 -> "";
            default -> "[" + binding.count() + "]";
        };
        table.add(
                "set " + binding.set() + ", binding " + binding.binding(),
                binding.name() + count,
                VulkanNames.descriptorType(binding.descriptorType()));
        binding.layout().ifPresent(this::addMembers);
    }

    private void addPushConstants(PushConstantBlock block) {
        table.add("push constants", block.name(), block.size() + " bytes");
        addMembers(block.layout());
    }

    private void addConstant(SpecializationConstant constant) {
        table.add("constant " + constant.id(), constant.name(), "default " + constant.defaultValue());
    }

    private void addMembers(MemoryLayout block) {
        long offset = 0;
        for (MemoryLayout member : ((GroupLayout) block).memberLayouts()) {
            if (!(member instanceof PaddingLayout)) {
                String size = member instanceof SequenceLayout array && array.elementCount() == 0
                        ? array.elementLayout().byteSize() + " bytes for each element"
                        : member.byteSize() + " bytes";
                table.add("  offset " + offset, "  " + member.name().orElse(""), size);
            }
            offset += member.byteSize();
        }
    }
}
