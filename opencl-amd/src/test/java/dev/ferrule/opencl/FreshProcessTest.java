package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.*;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrule.opencl.util.CLAmdReport;
import dev.ferrule.opencl.util.CLDevices;
import dev.ferrule.opencl.util.CLPrograms;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What depends on a process's first OpenCL call, or on which drivers are installed. */
class FreshProcessTest {
    @TempDir
    Path emptyFolder;

    @ParameterizedTest
    @ValueSource(strings = {"devices", "contextFromType", "build"})
    void startingADriverLeavesEverySignalHandlerAlone(String firstCall) throws Exception {
        assertEquals("changed signals: []", run(Map.of(), firstCall));
    }

    @Test
    void withNoDriverTheListsAreEmpty() throws Exception {
        assertEquals("[] [] false", run(Map.of("OCL_ICD_VENDORS", emptyFolder.toString()), "list"));
    }

    @Test
    void aLoaderThatWasNamedButIsMissingIsAnError() throws Exception {
        String output = run(Map.of(), "namedLoader");

        assertTrue(output.contains("/no/such/libOpenCL.so"), output);
    }

    @Test
    void anAmdCpuIsReportedWithoutTheGpuFigures() throws Exception {
        String output =
                run(Map.of("OCL_ICD_VENDORS", Drivers.AMD_VENDORS.toString(), "FERRULE_SIMULATED_CPU", "1"), "report");

        assertTrue(output.contains("Compute units"), output);
        assertFalse(output.contains("SIMD") || output.contains("Free memory"), output);
    }

    private String run(Map<String, String> environment, String scenario) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        scenario)
                .redirectErrorStream(true);
        builder.environment().put("OCL_ICD_VENDORS", Drivers.POCL_VENDORS.toString());
        builder.environment().putAll(environment);
        Process child = builder.start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8).strip();
        assertEquals(0, child.waitFor(), output);
        return output;
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) throws Throwable {
            switch (args[0]) {
                case "list" ->
                    System.out.println(CLDevices.platforms() + " " + CLDevices.devices() + " " + CL.getICD().OpenCL10);
                case "report" ->
                    System.out.println(CLAmdReport.of(CLDevices.devices().getLast()));
                case "namedLoader" -> {
                    System.setProperty("ferrule.opencl.library", "/no/such/libOpenCL.so");
                    try {
                        System.out.println(CLDevices.platforms());
                    } catch (UnsatisfiedLinkError expected) {
                        System.out.println(expected.getMessage());
                    }
                }
                default -> printChangedSignals(args[0]);
            }
        }

        private static void printChangedSignals(String firstCall) throws Throwable {
            List<Long> before = handlers();
            if (firstCall.equals("devices")) {
                assertEquals(1, CLDevices.devices().size());
            } else {
                long context = clCreateContextFromType(null, CL_DEVICE_TYPE_ALL, null, 0, (IntBuffer) null);
                assertTrue(context != 0);
                if (firstCall.equals("build")) {
                    // A new source each time, so that the compiler runs in spite of the driver's cache.
                    CLPrograms.build(context, "kernel void k(global long *p) { *p = " + System.nanoTime() + "L; }", "");
                }
            }
            List<Long> after = handlers();
            List<Integer> changed = new ArrayList<>();
            for (int i = 0; i < before.size(); i++) {
                if (!before.get(i).equals(after.get(i))) {
                    changed.add(i + 1);
                }
            }
            System.out.println("changed signals: " + changed);
        }

        /** The handler is the first member of {@code struct sigaction}. */
        @SuppressWarnings("restricted")
        private static List<Long> handlers() throws Throwable {
            Linker linker = Linker.nativeLinker();
            var sigaction = linker.downcallHandle(
                    linker.defaultLookup().findOrThrow("sigaction"),
                    FunctionDescriptor.of(
                            ValueLayout.JAVA_INT, ValueLayout.JAVA_INT, ValueLayout.ADDRESS, ValueLayout.ADDRESS));
            List<Long> handlers = new ArrayList<>();
            try (Arena arena = Arena.ofConfined()) {
                MemorySegment action = arena.allocate(256, 8);
                for (int signal = 1; signal < 32; signal++) {
                    assertEquals(0, (int) sigaction.invokeExact(signal, MemorySegment.NULL, action));
                    handlers.add(action.get(ValueLayout.JAVA_LONG, 0));
                }
            }
            return handlers;
        }
    }
}
