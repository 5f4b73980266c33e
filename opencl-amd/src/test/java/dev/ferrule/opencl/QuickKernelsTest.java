package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL12.*;
import static dev.ferrule.opencl.util.CLErrors.check;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrule.BufferUtils;
import dev.ferrule.opencl.util.CLDevices;
import dev.ferrule.opencl.util.CLPrograms;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case has a JVM of its own, since one callback ends the quick calls for good. */
class QuickKernelsTest {
    /** The first few hundred critical calls are still plain ones. */
    private static final int COUNT = 2000;

    @ParameterizedTest
    @ValueSource(strings = {"context", "destructor"})
    void argumentsAreQuickUntilTheDriverHasACallback(String callback) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        callback)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("OCL_ICD_VENDORS", Drivers.POCL_VENDORS.toString());
        Process child = builder.start();

        assertEquals(
                List.of("own true", "foreign false", "result " + COUNT, "own false"),
                new String(child.getInputStream().readAllBytes(), UTF_8).lines().toList());
    }

    static final class Child {
        public static void main(String[] args) {
            long device = CLDevices.devices().getFirst();
            IntBuffer status = BufferUtils.createIntBuffer(1);
            long context = clCreateContext(null, device, null, 0, status);
            long program = CLPrograms.build(context, "kernel void k(global int *v, int n) { v[0] = n; }", "");
            long kernel = clCreateKernel(program, "k", status);
            long buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, Integer.BYTES, status);
            System.out.println("own " + QuickKernels.isQuick(kernel));
            System.out.println("foreign " + QuickKernels.isQuick(kernel + 1));

            check(clSetKernelArg1p(kernel, 0, buffer));
            for (int n = 1; n <= COUNT; n++) {
                check(clSetKernelArg1i(kernel, 1, n));
            }
            long queue = clCreateCommandQueue(context, device, 0, status);
            int[] result = new int[1];
            check(clEnqueueTask(queue, kernel, null, null));
            check(clEnqueueReadBuffer(queue, buffer, true, 0, result, null, null));
            System.out.println("result " + result[0]);

            if (args[0].equals("context")) {
                clCreateContext(null, device, (_, _, _, _) -> {}, 0, status);
            } else {
                check(clSetMemObjectDestructorCallback(buffer, (_, _) -> {}, 0));
            }
            System.out.println("own " + QuickKernels.isQuick(kernel));
        }
    }
}
