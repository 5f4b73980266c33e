package dev.ferrule.opencl.util;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.opencl.Drivers;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CLAmdReportTest {
    /** The simulated driver reads its settings from the environment, so each case has a process of its own. */
    @ParameterizedTest
    @CsvSource({
        "GPU_ENABLE_WGP_MODE, 1, 80 units of 2 SIMDs; free memory true",
        "GPU_ENABLE_WGP_MODE, 0, 80 units of 2 SIMDs; free memory true",
        "FERRULE_SIMULATED_NO_FREE_MEMORY, 1, 80 units of 2 SIMDs; free memory false"
    })
    void rdnaHasItsTrueComputeUnitsHoweverTheDriverCounts(String variable, String value, String expected)
            throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        var child =
                new ProcessBuilder(java, "--enable-native-access=ALL-UNNAMED", "-cp", classPath, Child.class.getName());
        child.environment().put("OCL_ICD_VENDORS", Drivers.AMD_VENDORS.toString());
        child.environment().put(variable, value);

        byte[] output = child.redirectErrorStream(true).start().getInputStream().readAllBytes();

        assertEquals(expected, new String(output, UTF_8));
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) {
            CLAmdReport report = CLAmdReport.of(CLDevices.devices().getFirst());
            System.out.print(report.computeUnits() + " units of "
                    + report.simdsPerComputeUnit().orElseThrow() + " SIMDs; free memory "
                    + report.freeMemoryBytes().isPresent());
        }
    }
}
