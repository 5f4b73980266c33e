package dev.ferrule.examples.demo;

import static dev.ferrule.opencl.CL10.CL_DEVICE_NAME;
import static dev.ferrule.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static dev.ferrule.opencl.CL10.CL_PLATFORM_NAME;

import dev.ferrule.opencl.CL;
import dev.ferrule.opencl.util.CLAmdReport;
import dev.ferrule.opencl.util.CLDevices;
import dev.ferrule.opencl.util.CLInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lists the OpenCL devices, in a JVM of its own: PoCL brings an LLVM that cannot share a process with another. */
final class OpenClReport {
    private OpenClReport() {}

    static void printFromOwnJvm(boolean simulate) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("ferrule."))
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "--class-path",
                System.getProperty("java.class.path"),
                OpenClReport.class.getName()));
        ProcessBuilder jvm = new ProcessBuilder(command).inheritIO();
        if (simulate) {
            String drivers = System.getenv("FERRULE_TEST_DRIVERS");
            if (drivers == null) {
                throw new DemoFailure("There is no simulated OpenCL driver. ./dev builds it on Linux, with cc.");
            }
            jvm.environment().put("OCL_ICD_VENDORS", Path.of(drivers, "opencl").toString());
        }
        int status = jvm.start().onExit().join().exitValue();
        if (status != 0) {
            throw new DemoFailure("The OpenCL devices could not be listed (exit status " + status + ").");
        }
    }

    public static void main(String[] args) {
        System.exit(Step.runAll(List.of(OpenClReport::print)) ? 0 : 1);
    }

    private static void print() {
        // Without this, a missing loader would pass for a machine with no driver.
        CL.getFunctionProvider();
        Table table = new Table("Platform", "Device", "Compute units", "AMD PCIe address");
        List<CLAmdReport> reports = new ArrayList<>();
        boolean simulated = false;
        for (long platform : CLDevices.platforms()) {
            String platformName = CLInfo.ofPlatform(platform).getString(CL_PLATFORM_NAME);
            simulated |= platformName.endsWith("(simulated)");
            for (long device : CLDevices.devices(platform, CL_DEVICE_TYPE_ALL)) {
                CLInfo info = CLInfo.ofDevice(device);
                CLAmdReport amd = CLAmdReport.of(device);
                reports.add(amd);
                table.add(
                        platformName,
                        info.getString(CL_DEVICE_NAME),
                        amd.computeUnits(),
                        amd.pcieAddress().orElse("none"));
            }
        }
        Terminal.heading("OpenCL devices" + (simulated ? " (SIMULATED: a test driver made the AMD figures up)" : ""));
        if (reports.isEmpty()) {
            Terminal.line("None. Install a GPU's OpenCL driver, or PoCL.");
            return;
        }
        table.print();
        reports.stream()
                .filter(CLAmdReport::isSupported)
                .flatMap(report -> ("\n" + report).lines())
                .forEach(Terminal::line);
    }
}
