package dev.ferrule.opencl.util;

import static dev.ferrule.opencl.CL12.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.BufferUtils;
import dev.ferrule.opencl.CL10;
import dev.ferrule.opencl.Drivers;
import dev.ferrule.opencl.OnDevice;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class HelpersTest extends OnDevice {
    @Test
    void errorsHaveNamesInTheCoreAndInExtensions() {
        assertEquals("CL_SUCCESS", CLErrors.name(0));
        assertEquals("CL_INVALID_WORK_GROUP_SIZE", CLErrors.name(-54));
        assertEquals("CL_PLATFORM_NOT_FOUND_KHR", CLErrors.name(-1001));
        assertEquals("unknown OpenCL error", CLErrors.name(-9999));
    }

    @Test
    void checkThrowsWithTheNameAndTheCode() {
        CLException failure = assertRefused(CLException.class, () -> CLErrors.check(-5, "Blurring"));
        assertEquals("Blurring failed with CL_OUT_OF_RESOURCES (-5)", failure.getMessage());
        assertEquals(CL_OUT_OF_RESOURCES, failure.code());

        clCreateBuffer(context, CL_MEM_READ_WRITE, 0, status);
        assertRefused(CLException.class, () -> CLErrors.check(status), "CL_INVALID_BUFFER_SIZE");
    }

    @Test
    void devicesAreListedAcrossPlatformsAndByType() {
        assertEquals(Set.of(Drivers.POCL, Drivers.AMD), Set.copyOf(CLDevices.platforms()));
        assertEquals(
                Set.of(Drivers.CPU, Drivers.RADEONS.get(0), Drivers.RADEONS.get(1)), Set.copyOf(CLDevices.devices()));
        assertEquals(List.of(), CLDevices.devices(Drivers.POCL, CL_DEVICE_TYPE_GPU));
    }

    @Test
    void infoComesInEachType() {
        long buffer = memory(clCreateBuffer(context, CL_MEM_READ_ONLY, 1234, status));

        assertEquals("gfx906", CLInfo.ofDevice(Drivers.RADEONS.getLast()).getString(CL_DEVICE_NAME));
        assertEquals(CL_MEM_OBJECT_BUFFER, CLInfo.ofMemObject(buffer).getInt(CL_MEM_TYPE));
        assertEquals(1234, CLInfo.ofMemObject(buffer).getLong(CL_MEM_SIZE));
        assertEquals(context, CLInfo.ofCommandQueue(queue).getLong(CL_QUEUE_CONTEXT));
        assertTrue(CLInfo.ofDevice(device()).getBoolean(CL_DEVICE_AVAILABLE));
        assertArrayEquals(new long[] {device()}, CLInfo.ofContext(context).getLongs(CL_CONTEXT_DEVICES));
        assertArrayEquals(new long[0], CLInfo.ofContext(context).getLongs(CL_CONTEXT_PROPERTIES));
    }

    @Test
    void theWrongGetterNamesTheRightOne() {
        CLInfo info = CLInfo.ofDevice(device());

        assertRefused(
                IllegalArgumentException.class,
                () -> info.getInt(CL_DEVICE_GLOBAL_MEM_SIZE),
                "0x101F",
                "8 bytes",
                "getLong");
        assertRefused(IllegalArgumentException.class, () -> info.getLongs(CL_DEVICE_VENDOR_ID), "getInt");
        assertRefused(CLException.class, () -> info.getInt(0x7777), "clGetDeviceInfo", "CL_INVALID_VALUE");
    }

    @Test
    void aFailedBuildThrowsWithItsLog() {
        CLBuildException failure = assertRefused(
                CLBuildException.class,
                () -> CLPrograms.build(context, "kernel void k(global int *p) {\n*p = never_declared; }", ""),
                "CL_BUILD_PROGRAM_FAILURE",
                "never_declared");

        assertTrue(failure.log().contains(":2:6:"), failure.log());
    }

    @Test
    void aBadOptionIsABuildFailureToo() {
        assertRefused(
                CLBuildException.class,
                () -> CLPrograms.build(context, "kernel void k() {}", "-no-such-option"),
                "CL_INVALID_BUILD_OPTIONS");
    }

    @Test
    void sourceAsEditorsSaveItBuildsWithItsOptions() {
        String source = "\uFEFF// 核\r\nkernel void NAME(global int *p) {\r\n*p = 1; }\r\n";

        long program = owned(CLPrograms.build(context, source, "-DNAME=renamed"), CL10::clReleaseProgram);

        assertEquals("renamed", CLInfo.ofProgram(program).getString(CL_PROGRAM_KERNEL_NAMES));
    }

    @Test
    void aBinaryMakesTheProgramAgain() {
        long program = owned(CLPrograms.build(context, "kernel void saved() {}", ""), CL10::clReleaseProgram);
        assertRefused(
                IllegalArgumentException.class,
                () -> CLInfo.ofProgram(program).getLongs(CL_PROGRAM_BINARIES),
                "CLPrograms.binaries");

        List<byte[]> binaries = CLPrograms.binaries(program);

        assertEquals(1, binaries.size());
        ByteBuffer binary =
                BufferUtils.createByteBuffer(binaries.getFirst().length).put(0, binaries.getFirst());
        long again = owned(
                clCreateProgramWithBinary(context, stack.pointers(device()), binary, null, status),
                CL10::clReleaseProgram);
        CLPrograms.build(again, "");
        assertEquals("saved", CLInfo.ofProgram(again).getString(CL_PROGRAM_KERNEL_NAMES));
    }

    @Test
    void longGeneratedCodeBuildsUpToTheLimit() {
        // A new name each time, or the driver's cache would answer.
        String name = "k" + UUID.randomUUID().toString().replace("-", "");
        String start = "kernel void " + name + "(global int *v) { int x = v[0]; v[1] = x";

        long program = owned(CLPrograms.build(context, start + "+x".repeat(5_000) + "; }", ""), CL10::clReleaseProgram);

        assertEquals(name, CLInfo.ofProgram(program).getString(CL_PROGRAM_KERNEL_NAMES));
        assertRefused(
                CLBuildException.class,
                () -> CLPrograms.build(context, start + "+x".repeat(100_000) + "; }", ""),
                "more than 100000 operators");
    }

    @Test
    void anAmdDeviceOnAHighBusIsReportedWhole() {
        CLAmdReport report = CLAmdReport.of(Drivers.RADEONS.getLast());

        assertEquals(OptionalLong.of(7L << 30), report.freeMemoryBytes());
        assertEquals("""
                gfx906
                  Board                   Simulated Radeon B
                  PCIe address            c1:03.5
                  Compute units           60
                  SIMDs per compute unit  4
                  SIMD width              16
                  Wavefront width         64
                  Free memory             7168 MiB
                """, report.toString());
        assertEquals(
                Optional.of("0a:00.0"),
                CLAmdReport.of(Drivers.RADEONS.getFirst()).pcieAddress());
    }

    @Test
    void anotherVendorsDeviceNamesTheMissingExtension() {
        CLAmdReport report = CLAmdReport.of(device());

        assertFalse(report.isSupported());
        assertEquals(Optional.empty(), report.pcieAddress());
        assertTrue(report.toString().contains("cl_amd_device_attribute_query is missing"), report.toString());
    }
}
