package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static dev.ferrule.opencl.CL10.CL_PLATFORM_NAME;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.opencl.util.CLDevices;
import dev.ferrule.opencl.util.CLInfo;
import dev.ferrule.testsupport.AbsentLibraries;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Gives the test JVM two platforms, PoCL and the simulated AMD driver. The loader reads its drivers once, so a test
 * must use this class before it calls OpenCL.
 */
public final class Drivers {
    public static final Path POCL_VENDORS = Path.of(AbsentLibraries.variable("OCL_ICD_VENDORS"));
    public static final Path AMD_VENDORS = Path.of(AbsentLibraries.variable("FERRULE_TEST_DRIVERS"), "opencl");

    static {
        try {
            showLoaderBothDrivers();
        } catch (Throwable failure) {
            throw new ExceptionInInitializerError(failure);
        }
    }

    public static final long POCL = platform("Portable");
    public static final long AMD = platform("AMD");
    public static final long CPU = CLDevices.devices(POCL, CL_DEVICE_TYPE_ALL).getFirst();
    public static final List<Long> RADEONS = CLDevices.devices(AMD, CL_DEVICE_TYPE_ALL);

    private Drivers() {}

    private static long platform(String prefix) {
        return CLDevices.platforms().stream()
                .filter(id -> CLInfo.ofPlatform(id).getString(CL_PLATFORM_NAME).startsWith(prefix))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No OpenCL platform's name starts with " + prefix));
    }

    @SuppressWarnings("restricted")
    private static void showLoaderBothDrivers() throws Throwable {
        Path both = Files.createTempDirectory("vendors");
        both.toFile().deleteOnExit();
        copyManifests(POCL_VENDORS, both);
        copyManifests(AMD_VENDORS, both);
        Linker linker = Linker.nativeLinker();
        try (Arena arena = Arena.ofConfined()) {
            int status = (int) linker.downcallHandle(
                            linker.defaultLookup().findOrThrow("setenv"),
                            FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT))
                    .invokeExact(arena.allocateFrom("OCL_ICD_VENDORS"), arena.allocateFrom(both.toString()), 1);
            assertEquals(0, status);
        }
    }

    private static void copyManifests(Path from, Path to) throws IOException {
        try (DirectoryStream<Path> manifests = Files.newDirectoryStream(from, "*.icd")) {
            for (Path manifest : manifests) {
                Files.copy(manifest, to.resolve(manifest.getFileName()))
                        .toFile()
                        .deleteOnExit();
            }
        }
    }
}
