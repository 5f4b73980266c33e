package dev.ferrule.opencl;

import static dev.ferrule.opencl.AMDBusAddressableMemory.*;
import static dev.ferrule.opencl.AMDDeviceTopology.*;
import static dev.ferrule.opencl.CL12.*;
import static dev.ferrule.opencl.KHRCommandBuffer.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static dev.ferrule.system.MemoryUtil.NULL;
import static dev.ferrule.system.MemoryUtil.memASCII;
import static dev.ferrule.system.MemoryUtil.memAddress;
import static dev.ferrule.system.MemoryUtil.memByteBuffer;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.Test;

/** Runs on the simulated AMD platform, with PoCL beside it. */
class ExtensionTest extends OnDevice {
    @Override
    protected long device() {
        return Drivers.RADEONS.getFirst();
    }

    @Test
    void eachPlatformHasItsOwnVersionAndFunctions() {
        CLCapabilities amd = CL.createPlatformCapabilities(Drivers.AMD);
        CLCapabilities pocl = CL.createPlatformCapabilities(Drivers.POCL);

        assertTrue(amd.OpenCL12 && amd.cl_khr_icd && amd.cl_amd_bus_addressable_memory);
        assertFalse(amd.OpenCL20 || amd.OpenCL10GL || amd.cl_khr_command_buffer);
        assertTrue(pocl.OpenCL30 && pocl.cl_khr_command_buffer);
        assertNotEquals(NULL, amd.clEnqueueWaitSignalAMD);
        assertEquals(NULL, pocl.clEnqueueWaitSignalAMD);
        assertEquals(NULL, amd.clCreateCommandBufferKHR);
        assertEquals(amd.clEnqueueWaitSignalAMD, CL.getICD().clEnqueueWaitSignalAMD);
        assertEquals(pocl.clCreateCommandBufferKHR, CL.getICD().clCreateCommandBufferKHR);
    }

    @Test
    void aDeviceLacksAnExtensionThatOnlyItsNeighbourReports() {
        CLCapabilities second =
                CL.createDeviceCapabilities(Drivers.RADEONS.getLast(), CL.createPlatformCapabilities(Drivers.AMD));

        assertTrue(second.cl_amd_device_attribute_query);
        assertFalse(second.cl_amd_bus_addressable_memory);
        assertEquals(NULL, second.clEnqueueWaitSignalAMD);
    }

    @Test
    void theTopologyUnionReadsAsCWroteIt() {
        CLDeviceTopologyAMD.Buffer topology = CLDeviceTopologyAMD.calloc(1, stack);

        check(clGetDeviceInfo(Drivers.RADEONS.getLast(), CL_DEVICE_TOPOLOGY_AMD, memByteBuffer(topology), null));

        assertEquals(CL_DEVICE_TOPOLOGY_TYPE_PCIE_AMD, topology.pcie_type());
        assertArrayEquals(
                new byte[] {(byte) 0xC1, 3, 5},
                new byte[] {topology.pcie_bus(), topology.pcie_device(), topology.pcie_function()});
        assertEquals(0x0503C1, topology.raw_data(4) >>> 8);
    }

    @Test
    void busAddressableMemoryReachesTheAmdDriver() {
        long first = memory(clCreateBuffer(context, CL_MEM_BUS_ADDRESSABLE_AMD, 4096, status));
        long second = memory(clCreateBuffer(context, CL_MEM_BUS_ADDRESSABLE_AMD, 8192, status));
        PointerBuffer both = stack.pointers(first, second);
        CLBusAddressAMD.Buffer addresses = CLBusAddressAMD.calloc(2, stack);

        check(clEnqueueMakeBuffersResidentAMD(queue, both, true, addresses, null, null));
        check(clEnqueueWriteSignalAMD(queue, first, 7, 0, null, null));

        assertEquals((0x0AL << 40) + (1L << 32), addresses.get(1).surfbusaddress());
        assertEquals(addresses.get(1).surfbusaddress() + 8192, addresses.get(1).signalbusaddress());
        assertEquals(CL_SUCCESS, clEnqueueWaitSignalAMD(queue, first, 7, null, null));
        assertEquals(CL_INVALID_VALUE, clEnqueueWaitSignalAMD(queue, first, 8, null, null));
        assertEquals(CL_INVALID_BUFFER_SIZE, clEnqueueWriteSignalAMD(queue, first, 7, 1L << 32, null, null));
        assertRefused(
                IllegalArgumentException.class,
                () -> clEnqueueMakeBuffersResidentAMD(queue, both, true, CLBusAddressAMD.calloc(1, stack), null, null),
                "bus_addresses");
    }

    @Test
    void aFunctionIsNeverSentToAnotherPlatformsDriver() {
        long poclContext = newContext(Drivers.CPU);
        long poclQueue = owned(clCreateCommandQueue(poclContext, Drivers.CPU, 0, status), CL10::clReleaseCommandQueue);
        long poclBuffer = memory(clCreateBuffer(poclContext, CL_MEM_READ_WRITE, 16, status));

        assertRefused(
                IllegalStateException.class,
                () -> clEnqueueWaitSignalAMD(poclQueue, poclBuffer, 1, null, null),
                "clEnqueueWaitSignalAMD",
                "cl_amd_bus_addressable_memory");
        assertRefused(
                IllegalStateException.class,
                () -> clCreateCommandBufferKHR(stack.pointers(queue), null, status),
                "clCreateCommandBufferKHR",
                "cl_khr_command_buffer");
    }

    @Test
    void aFunctionThatTheLoaderExportsStillNeedsItsExtension() {
        // The loader would jump through the driver's empty slot.
        assertRefused(
                IllegalStateException.class,
                () -> EXTDeviceFission.clRetainDeviceEXT(device()),
                "cl_ext_device_fission");
    }

    @Test
    void aCommandBufferRunsOnPocl() {
        long poclContext = newContext(Drivers.CPU);
        long poclQueue = owned(clCreateCommandQueue(poclContext, Drivers.CPU, 0, status), CL10::clReleaseCommandQueue);
        long buffer = memory(clCreateBuffer(poclContext, CL_MEM_READ_WRITE, 8, status));
        long commands = owned(
                clCreateCommandBufferKHR(stack.pointers(poclQueue), null, status),
                KHRCommandBuffer::clReleaseCommandBufferKHR);
        int[] filled = new int[2];

        check(clCommandFillBufferKHR(
                commands, NULL, null, buffer, stack.malloc(4).putInt(0, 77), 0, 8, (IntBuffer) null, null, null));
        check(clFinalizeCommandBufferKHR(commands));
        check(clEnqueueCommandBufferKHR(null, commands, null, null));
        check(clEnqueueReadBuffer(poclQueue, buffer, true, 0, filled, null, null));

        assertArrayEquals(new int[] {77, 77}, filled);
    }

    @Test
    void theLoaderAnswersItsOwnExtension() {
        ByteBuffer name = stack.calloc(256);

        check(LOADERInfo.clGetICDLoaderInfoOCLICD(LOADERInfo.CL_ICDL_NAME, name, null));

        assertTrue(memASCII(memAddress(name)).contains("ICD Loader"), memASCII(memAddress(name)));
    }
}
