package dev.ferrule.examples.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reports on shaders, SPIR-V modules and C files, and then on this machine's Vulkan and OpenCL devices. */
public final class Demo {
    private static final String USAGE = """
            Usage: ./dev demo [--simulated-amd] [--trace FILE.json] [FILE...]

            Reports on each FILE, or on two built-in samples, and then on the Vulkan and OpenCL devices.

              GLSL or HLSL      .vert .frag .comp and the other stages, .glsl, .hlsl
              SPIR-V            .spv
              C                 .c .h
              --simulated-amd   use the test drivers, which make up an AMD GPU's figures
              --trace           write the GPU's timeline to FILE.json for Perfetto, and to FILE.html
            """;

    private static final String SHADER_EXTENSIONS =
            "glsl|hlsl|vert|frag|comp|geom|tesc|tese|task|mesh|rgen|rahit|rchit|rmiss|rint|rcall";

    private Demo() {}

    /**
     * Exits with 0, with 1 if a file or a device is at fault, or with 2 for a wrong option. A part whose library is
     * absent is skipped, which is no fault.
     *
     * @param args options and files, as {@code --help} lists them
     */
    public static void main(String[] args) {
        System.exit(run(args));
    }

    private static int run(String[] args) {
        List<String> files = new ArrayList<>();
        boolean simulate = false;
        String trace = null;
        for (Iterator<String> rest = List.of(args).iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            if (argument.equals("--help") || argument.equals("-h")) {
                System.out.print(USAGE);
                return 0;
            } else if (argument.equals("--simulated-amd")) {
                simulate = true;
            } else if (argument.equals("--trace")) {
                trace = rest.hasNext() ? rest.next() : "";
                // With the name forgotten, the trace would replace the user's shader.
                if (!trace.toLowerCase(Locale.ROOT).endsWith(".json")) {
                    return misused("--trace needs the name of a .json file to write.");
                }
            } else if (argument.startsWith("--")) {
                return misused("There is no option " + argument + ".");
            } else {
                files.add(argument);
            }
        }

        List<Step> inputs = files.isEmpty()
                ? List.of(ShaderReport::printSample, CReport::printSample)
                : files.stream().<Step>map(file -> () -> report(Path.of(file))).toList();
        // Stopping here leaves the message at the bottom of the screen.
        return Step.runAll(inputs) && Step.runAll(deviceSteps(simulate, trace)) ? 0 : 1;
    }

    private static int misused(String message) {
        Terminal.error(message);
        System.err.print(USAGE);
        return 2;
    }

    private static List<Step> deviceSteps(boolean simulate, @Nullable String trace) {
        return List.of(
                () -> VulkanReport.print(simulate, trace == null ? null : Path.of(trace)),
                () -> OpenClReport.printFromOwnJvm(simulate));
    }

    private static void report(Path file) throws IOException {
        if (Files.notExists(file)) {
            throw new NoSuchFileException(file.toString());
        }
        if (Files.isDirectory(file)) {
            throw new DemoFailure(file + " is a folder. Name the files in it.");
        }
        String name = file.toString().toLowerCase(Locale.ROOT);
        String extension = name.substring(name.lastIndexOf('.') + 1);
        if (extension.equals("spv")) {
            ShaderReport.printBinary(file);
        } else if (extension.equals("c") || extension.equals("h")) {
            CReport.print(file, extension.equals("h"));
        } else if (extension.matches(SHADER_EXTENSIONS)) {
            ShaderReport.printSource(file);
        } else {
            throw new DemoFailure(file + ": the extension is not one that the demo knows. It reads shaders"
                    + " (.vert, .frag, .comp and so on), SPIR-V (.spv) and C (.c, .h).");
        }
    }
}
