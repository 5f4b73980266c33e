package dev.ferrule.opencl.util;

import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_BOARD_NAME_AMD;
import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_GFXIP_MAJOR_AMD;
import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_GFXIP_MINOR_AMD;
import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_GLOBAL_FREE_MEMORY_AMD;
import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD;
import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_SIMD_WIDTH_AMD;
import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_TOPOLOGY_AMD;
import static dev.ferrule.opencl.AMDDeviceAttributeQuery.CL_DEVICE_WAVEFRONT_WIDTH_AMD;
import static dev.ferrule.opencl.AMDDeviceTopology.CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD;
import static dev.ferrule.opencl.CL10.CL_DEVICE_EXTENSIONS;
import static dev.ferrule.opencl.CL10.CL_DEVICE_MAX_COMPUTE_UNITS;
import static dev.ferrule.opencl.CL10.CL_DEVICE_NAME;
import static dev.ferrule.opencl.CL10.CL_INVALID_DEVICE;
import static dev.ferrule.opencl.CL10.CL_INVALID_VALUE;
import static dev.ferrule.opencl.CL10.clGetDeviceInfo;
import static dev.ferrule.system.MemoryStack.stackPush;

import dev.ferrule.opencl.CLDeviceTopologyAMD;
import dev.ferrule.system.MemoryStack;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What {@code cl_amd_device_attribute_query} says about one device, at the time of {@link #of}.
 * A figure is empty if the device lacks the extension, or does not answer that query: AMD's driver
 * answers most of them for GPUs only. Reports are immutable.
 */
public final class CLAmdReport {
    private static final String EXTENSION = "cl_amd_device_attribute_query";
    private static final int KIB = 1024;
    private static final int RDNA_SIMDS_PER_UNIT = 2;

    private final long device;
    private final boolean supported;
    private final String deviceName;
    private final int computeUnits;
    private final Optional<String> boardName;
    private final Optional<String> pcieAddress;
    private final OptionalInt simdsPerComputeUnit;
    private final OptionalInt simdWidth;
    private final OptionalInt wavefrontWidth;
    private final OptionalLong freeMemoryBytes;

    private CLAmdReport(long device, MemoryStack stack) {
        this.device = device;
        CLInfo info = CLInfo.ofDevice(device);
        supported = List.of(info.getString(CL_DEVICE_EXTENSIONS).split(" ")).contains(EXTENSION);
        deviceName = info.getString(CL_DEVICE_NAME);
        boardName = answers(CL_DEVICE_BOARD_NAME_AMD, null)
                ? Optional.of(info.getString(CL_DEVICE_BOARD_NAME_AMD)).filter(name -> !name.isEmpty())
                : Optional.empty();
        pcieAddress = readPcieAddress(stack);
        OptionalInt simds = readInt(CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD, stack);
        boolean paired = countsWorkGroupProcessors(simds, stack);
        computeUnits = info.getInt(CL_DEVICE_MAX_COMPUTE_UNITS) * (paired ? 2 : 1);
        simdsPerComputeUnit = paired ? OptionalInt.of(RDNA_SIMDS_PER_UNIT) : simds;
        simdWidth = readInt(CL_DEVICE_SIMD_WIDTH_AMD, stack);
        wavefrontWidth = readInt(CL_DEVICE_WAVEFRONT_WIDTH_AMD, stack);
        freeMemoryBytes = readFreeMemory(stack);
    }

    /**
     * Queries a device of any vendor.
     *
     * @param device a {@code cl_device_id}
     * @return the report
     * @throws CLException if the handle is not a device, or the driver fails
     */
    public static CLAmdReport of(long device) {
        try (MemoryStack stack = stackPush()) {
            return new CLAmdReport(device, stack);
        }
    }

    /** {@return whether the device has {@code cl_amd_device_attribute_query}} */
    public boolean isSupported() {
        return supported;
    }

    /** {@return the product's name; on AMD, {@code CL_DEVICE_NAME} gives only the chip's} */
    public Optional<String> boardName() {
        return boardName;
    }

    /** {@return the bus, device and function in hexadecimal, as {@code lspci} does: {@code c1:03.5}} */
    public Optional<String> pcieAddress() {
        return pcieAddress;
    }

    /**
     * {@return the number of compute units, on devices of every vendor} On RDNA that is twice {@code
     * CL_DEVICE_MAX_COMPUTE_UNITS}, where the driver counts work-group processors.
     */
    public int computeUnits() {
        return computeUnits;
    }

    /** {@return the number of SIMD units in a compute unit} */
    public OptionalInt simdsPerComputeUnit() {
        return simdsPerComputeUnit;
    }

    /** {@return the number of lanes in a SIMD unit} */
    public OptionalInt simdWidth() {
        return simdWidth;
    }

    /** {@return the number of work-items in a wavefront} */
    public OptionalInt wavefrontWidth() {
        return wavefrontWidth;
    }

    /** {@return the free global memory, in bytes} */
    public OptionalLong freeMemoryBytes() {
        return freeMemoryBytes;
    }

    /** {@return the report with one figure a line, or one line that names the missing extension} */
    @Override
    public String toString() {
        if (!supported) {
            return deviceName + ": no AMD report, because the extension " + EXTENSION + " is missing\n";
        }
        StringBuilder text = new StringBuilder(deviceName).append('\n');
        boardName.ifPresent(name -> line(text, "Board", name));
        pcieAddress.ifPresent(address -> line(text, "PCIe address", address));
        line(text, "Compute units", computeUnits);
        simdsPerComputeUnit.ifPresent(count -> line(text, "SIMDs per compute unit", count));
        simdWidth.ifPresent(width -> line(text, "SIMD width", width));
        wavefrontWidth.ifPresent(width -> line(text, "Wavefront width", width));
        freeMemoryBytes.ifPresent(bytes -> line(text, "Free memory", bytes / KIB / KIB + " MiB"));
        return text.toString();
    }

    private static void line(StringBuilder text, String label, Object value) {
        text.append(String.format("  %-24s%s\n", label, value));
    }

    /** The driver pairs RDNA's units unless it is told not to, and then reports the SIMDs of both. */
    private boolean countsWorkGroupProcessors(OptionalInt simds, MemoryStack stack) {
        int major = readInt(CL_DEVICE_GFXIP_MAJOR_AMD, stack).orElse(0);
        int minor = readInt(CL_DEVICE_GFXIP_MINOR_AMD, stack).orElse(0);
        boolean rdna = major == 10 || major == 11 || (major == 12 && minor < 5);
        return rdna && simds.orElse(0) == 2 * RDNA_SIMDS_PER_UNIT;
    }

    private Optional<String> readPcieAddress(MemoryStack stack) {
        ByteBuffer bytes = stack.calloc(CLDeviceTopologyAMD.ALIGNOF, CLDeviceTopologyAMD.SIZEOF);
        CLDeviceTopologyAMD topology = new CLDeviceTopologyAMD(bytes);
        if (!answers(CL_DEVICE_TOPOLOGY_AMD, bytes) || topology.raw_type() != CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD) {
            return Optional.empty();
        }
        return Optional.of(String.format(
                "%02x:%02x.%x",
                Byte.toUnsignedInt(topology.pcie_bus()),
                Byte.toUnsignedInt(topology.pcie_device()),
                Byte.toUnsignedInt(topology.pcie_function())));
    }

    private OptionalInt readInt(int name, MemoryStack stack) {
        ByteBuffer value = stack.calloc(Integer.BYTES, Integer.BYTES);
        return answers(name, value) ? OptionalInt.of(value.getInt(0)) : OptionalInt.empty();
    }

    private OptionalLong readFreeMemory(MemoryStack stack) {
        // The driver has two values to write, in KiB, though a size query reports one.
        ByteBuffer values = stack.calloc(Long.BYTES, 2 * Long.BYTES);
        return answers(CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, values)
                ? OptionalLong.of(values.getLong(0) * KIB)
                : OptionalLong.empty();
    }

    private boolean answers(int name, @Nullable ByteBuffer value) {
        if (!supported) {
            return false;
        }
        int status = clGetDeviceInfo(device, name, value, null);
        // The second is how ROCm declines to tell the free memory; the device has answered other queries by now.
        if (status == CL_INVALID_VALUE || (status == CL_INVALID_DEVICE && name == CL_DEVICE_GLOBAL_FREE_MEMORY_AMD)) {
            return false;
        }
        CLErrors.check(status, "clGetDeviceInfo");
        return true;
    }
}
