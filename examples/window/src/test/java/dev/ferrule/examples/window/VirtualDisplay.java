package dev.ferrule.examples.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An X server of the test's own. */
final class VirtualDisplay implements AutoCloseable {
    private final Path folder;
    private final Process server;
    private final String name;

    VirtualDisplay(Path folder) throws IOException {
        this.folder = folder;
        this.server = start(folder);
        // Xvfb picks a free display, and prints its number once it is ready.
        String number = server.inputReader().readLine();
        assertNotNull(number, "Xvfb did not start");
        this.name = ":" + number;
    }

    private static Process start(Path folder) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("Xvfb -displayfd 1 -screen 0 640x480x24 -nolisten tcp -nocursor -noreset -fbdir".split(" ")));
        command.add(folder.toString());
        try {
            return new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException missing) {
            assumeTrue(System.getenv("CI") != null, "Xvfb is not installed");
            throw missing;
        }
    }

    String run(List<String> classPath, Map<String, String> variables, String... args)
            throws IOException, InterruptedException {
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(Map.of("DISPLAY", name, "XDG_SESSION_TYPE", "x11", "XDG_RUNTIME_DIR", folder.toString()));
        return Jvm.run(classPath, environment, args);
    }

    /** Runs {@link ResizeTour}, checks that nothing complained, and returns the screen at each size. */
    List<BufferedImage> tour(List<String> classPath, Map<String, String> variables, String packageName)
            throws IOException, InterruptedException {
        Path shots = Files.createTempDirectory(folder, "shots");
        String screen = folder.resolve("Xvfb_screen0").toString();
        String output = run(classPath, variables, packageName + ".ResizeTour", screen, shots.toString());
        assertEquals("Validation is on.", output);

        List<BufferedImage> screens = new ArrayList<>();
        for (int shot = 0; shot < ResizeTour.SIZES.length; shot++) {
            screens.add(Screenshot.read(shots.resolve(shot + ".xwd")));
        }
        return screens;
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
