package dev.ferrule.examples.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reports on shaders, SPIR-V modules and C files, and then on this machine's Vulkan and OpenCL devices. */
public final class Demo {
    private static final String USAGE = """
            Usage: ./dev demo [--simulated-amd] [FILE...]

            Reports on each FILE, or on two built-in samples, and then on the Vulkan and OpenCL devices.

              GLSL or HLSL      .vert .frag .comp and the other stages, .glsl, .hlsl
              SPIR-V            .spv
              C                 .c .h
              --simulated-amd   use the test drivers, which make up an AMD GPU's figures
            """;

    private static final String SHADER_EXTENSIONS =
            "glsl|hlsl|vert|frag|comp|geom|tesc|tese|task|mesh|rgen|rahit|rchit|rmiss|rint|rcall";

    private Demo() {}

    /**
     * Exits with 0, with 1 if a file or a device is at fault, or with 2 for an unknown option. A part whose library is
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
        for (String argument : args) {
            if (argument.equals("--help") || argument.equals("-h")) {
                System.out.print(USAGE);
                return 0;
            } else if (argument.equals("--simulated-amd")) {
                simulate = true;
            } else if (argument.startsWith("--")) {
                Terminal.error("There is no option " + argument + ".");
                System.err.print(USAGE);
                return 2;
            } else {
                files.add(argument);
            }
        }

        List<Step> inputs = files.isEmpty()
                ? List.of(ShaderReport::printSample, CReport::printSample)
                : files.stream().<Step>map(file -> () -> report(Path.of(file))).toList();
        // Stopping here leaves the message at the bottom of the screen.
        return Step.runAll(inputs) && Step.runAll(deviceSteps(simulate)) ? 0 : 1;
    }

    private static List<Step> deviceSteps(boolean simulate) {
        return List.of(() -> VulkanReport.print(simulate), () -> OpenClReport.printFromOwnJvm(simulate));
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
